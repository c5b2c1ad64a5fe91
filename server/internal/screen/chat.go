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

func openChat(e *env) { e.open(&chatPage{field: field{limit: table.MaxChat}}) }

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
	hints := []hint{{"enter", "send", false}, {"esc", "cancel", false}}
	switch {
	case p.blank():
		hints = p.hints("send")
	case row.W < phoneWidth:
		hints = hints[1:]
	}
	f.hintsIn(row.CutRight(f.widthOf(hints...)), hints)
	row.CutRight(1)
	f.Left(row.CutLeft(len("say: ")), canvas.Info.Text("say:"))
	f.Left(row, p.line(row.W))
}
