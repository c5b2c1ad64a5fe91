package screen

import (
	"errors"

	"president/engine/english"
	"president/lobby"
	"president/server/internal/screen/canvas"
)

// maxAnswer is the most that can be typed for a name or a link code: more than
// either may be, so that the lobby is the one to say what is wrong.
const maxAnswer = 24

func askName(e *env) {
	e.ask(prompt{
		title: "Settings", limit: maxAnswer,
		question: "Your name at the table", about: "You still connect as before, and keep your record.",
		action: "rename", initial: e.view.Name,
	}, func(name string) error {
		err := e.session.Rename(name)
		if err == nil {
			e.backToBottom() // the lobby greets them by it
		}
		return err
	})
}

func askLinkCode(e *env) {
	e.ask(prompt{
		title: "Settings", limit: maxAnswer,
		question: "Type the link code", about: "Get one on the device that has your rounds, in Settings: Add a device.",
		action: "link",
	}, func(code string) error {
		err := e.session.Link(code, false)
		if errors.Is(err, lobby.ErrLastKey) {
			e.backToBottom()
			e.confirm(confirmation{"Give up the rounds of " + e.view.Name + "?", "This is its only key. To keep them, get the code here and enter it on the new device.", "give them up", "keep them"},
				func() error { return e.session.Link(code, true) })
			return nil
		}
		if err == nil {
			e.backToBottom()
		}
		return err
	})
}

// linkCodePage shows the code that makes another device's key this player's.
type linkCodePage struct {
	code string
}

func showLinkCode(e *env) {
	if code, err := e.session.LinkCode(); e.try(err) {
		e.open(&linkCodePage{code})
	}
}

func (p *linkCodePage) press(e *env, k key) {
	if k == "esc" || k == "enter" {
		e.back()
	}
}

func (p *linkCodePage) draw(e *env, f *frame) {
	f.title("Settings", e.view.Name)
	lines := []canvas.Line{canvas.Strong.Text("Your link code"), nil, canvas.Badge.Text("  " + p.code + "  "), nil}
	lines = append(lines, canvas.Plain.Text("On the other device, press s and choose Link this device.").Balance(dialogTextWidth)...)
	f.dialog(append(lines,
		canvas.Muted.Text("It works once, for "+english.Duration(lobby.LinkTime)+"."),
		canvas.Muted.Text("Whoever enters it becomes you,"),
		canvas.Muted.Text("and this connection closes."))...)
	f.hints(hint{"esc", "back", false})
}
