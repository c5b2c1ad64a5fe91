package screen

import (
	"president/lobby"
	"president/server/internal/screen/canvas"
	"president/table"
)

// chatPage takes a line of chat in the footer, while the game goes on above.
type chatPage struct {
	field
}

func (*chatPage) showsTalk(lobby.View) bool { return true }

func (p *chatPage) press(e *env, k key) {
	switch k {
	case "enter":
		if text := string(p.text); table.Clean(text) == "" || e.try(e.session.Say(text)) {
			e.back()
		}
	case "esc":
		e.back()
	default:
		p.edit(k)
	}
}

func (p *chatPage) draw(e *env, f *frame) {
	e.bottom().drawBackdrop(e, f, true)
	if e.view.Table == nil {
		f.paragraph(f.body, canvas.Info.Text("You are no longer at the table, so this cannot be sent."))
	}
	row := f.footer
	if row.W >= 60 {
		f.footer = row.CutRight(len("enter send  esc cancel"))
		row.CutRight(1)
		f.hints(hint{"enter", "send", false}, hint{"esc", "cancel", false})
	}
	f.Left(row.CutLeft(len("say: ")), canvas.Info.Text("say:"))
	f.Left(row, p.line(row.W))
}
