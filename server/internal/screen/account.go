package screen

import (
	"errors"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/screen/canvas"
)

// maxAnswer is the most that can be typed for a name or a link code: more than
// either may be, so that the lobby is the one to say what is wrong.
const maxAnswer = 24

func askName(e *env) {
	e.ask(prompt{
		title: "settings.title", limit: maxAnswer,
		question: "dialog.name", about: "dialog.name-about",
		action: "keys.rename", initial: e.view.Name,
	}, func(name string) error {
		err := e.session.Do(lobby.Rename{Name: name})
		if err == nil {
			e.backToBottom() // the lobby greets them by it
		}
		return err
	})
}

func askLinkCode(e *env) {
	e.ask(prompt{
		title: "settings.title", limit: maxAnswer,
		question: "dialog.link", about: "dialog.link-about",
		action: "keys.link",
	}, func(code string) error {
		err := e.session.Do(lobby.Link{Code: code, Abandon: false})
		if errors.Is(err, lobby.ErrLastKey) {
			e.backToBottom()
			e.confirm(confirmation{say("dialog.give-up").Text("name", e.view.Name), say("dialog.give-up-about"), "keys.give-up", "keys.keep-them"},
				func() error { return e.session.Do(lobby.Link{Code: code, Abandon: true}) })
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

func (*linkCodePage) bindings(*env) []binding { return []binding{goBack("enter")} }

func (p *linkCodePage) draw(e *env, f *frame) {
	f.title(say("settings.title"), e.view.Name)
	f.dialog(
		e.words.Word(canvas.Strong, "dialog.link-code").Add(canvas.Plain, "  ").Add(canvas.Felt, " "+p.code+" "), nil,
		e.words.Word(canvas.Plain, "dialog.link-code-use"),
		e.words.Say(canvas.Muted, message.Sentences(say("dialog.link-code-time").With("time", message.Wait(lobby.LinkTime)), say("dialog.link-code-warning"))),
	)
}
