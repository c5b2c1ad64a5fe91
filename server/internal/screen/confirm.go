package screen

import (
	"president/lobby"
	"president/server/internal/screen/canvas"
)

// A confirmation is a question that y or n answers. Enter is a no.
type confirmation struct {
	question, detail string
	yes, no          string // the labels of the two keys
}

// confirm asks a question over the lobby or the table, and calls do on a yes.
// The page that asked shows do's error.
func (e *env) confirm(q confirmation, do func() error) { e.open(&confirmPage{q, do}) }

type confirmPage struct {
	confirmation
	do func() error
}

// Only the table's backdrop has a place for talk.
func (*confirmPage) showsTalk(view lobby.View) bool { return view.Table != nil }

func (p *confirmPage) press(e *env, k key) {
	switch k {
	case "y":
		e.back()
		e.try(p.do())
	case "n", "enter", "esc":
		e.back()
	}
}

func (p *confirmPage) draw(e *env, f *frame) {
	e.bottom().drawBackdrop(e, f, false)
	lines := canvas.Strong.Text(p.question).Wrap(dialogTextWidth)
	lines = append(lines, canvas.Plain.Text(p.detail).Wrap(dialogTextWidth)...)
	f.dialog(lines...)
	f.hints(hint{"y", p.yes, false}, hint{"n", p.no, false})
}
