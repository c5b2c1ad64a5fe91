package screen

import (
	"president/internal/english"
	"president/lobby"
	"president/server/internal/screen/canvas"
)

// maxAnswer is the most that can be typed for a name or a link code: more than
// either may be, so that the lobby is the one to say what is wrong.
const maxAnswer = 24

func askName(e *env) {
	askAccount(e, prompt{
		question: "Your name at the table", about: "You still connect as before, and keep your record.",
		action: "rename", initial: e.view.Name,
	}, e.session.Rename)
}

func askLinkCode(e *env) {
	askAccount(e, prompt{
		question: "Type the link code", about: "Get one on your other device, in Settings: Add a device.",
		action: "link",
	}, e.session.Link)
}

// askAccount asks for a change to the account, and then returns to the lobby,
// which greets the player by their new name.
func askAccount(e *env, q prompt, change func(string) error) {
	q.title, q.limit = "Settings", maxAnswer
	e.ask(q, func(answer string) error {
		if err := change(answer); err != nil {
			return err
		}
		e.backToBottom()
		return nil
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
