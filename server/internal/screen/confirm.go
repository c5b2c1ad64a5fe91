package screen

import (
	"president/engine/message"
	"president/lobby"
	"president/server/internal/screen/canvas"
)

// A confirmation is a question that y or n answers. Enter is a no.
type confirmation struct {
	question, detail message.Message
	yes, no          message.Key // the labels of the two keys
}

// confirm asks a question over the lobby or the table, and calls do on a yes.
// The page that asked shows do's error.
func (e *env) confirm(q confirmation, do func() error) { e.open(&confirmPage{q, do}) }

type confirmPage struct {
	confirmation
	do func() error
}

// The lobby's backdrop has no place for talk.
func (*confirmPage) showsTalk(view lobby.View) bool {
	return view.Table != nil || view.Tournament != nil
}

func (p *confirmPage) bindings(*env) []binding {
	return []binding{
		{key: "y", offer: named, label: say(p.yes), do: func(e *env) { e.back(); e.try(p.do()) }},
		decline(p.no),
	}
}

func decline(label message.Key) binding {
	return binding{key: "n", also: []key{"enter", "esc"}, do: (*env).back, offer: named, label: say(label)}
}

func (p *confirmPage) draw(e *env, f *frame) {
	e.bottom().drawBackdrop(e, f, false)
	f.dialog(e.words.Say(canvas.Strong, p.question), e.words.Say(canvas.Plain, p.detail))
}
