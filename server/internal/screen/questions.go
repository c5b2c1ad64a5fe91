package screen

import (
	"strings"
	"unicode"

	"president/server/internal/screen/canvas"
	"president/table"
)

// field is a line of text being typed.
type field struct {
	text  []rune
	limit int // in characters
}

func (f *field) write(text string) {
	for _, r := range text {
		if unicode.IsSpace(r) {
			r = ' '
		}
		if len(f.text) < f.limit && unicode.IsPrint(r) {
			f.text = append(f.text, r)
		}
	}
}

func (f *field) edit(k key) {
	switch k {
	case "backspace":
		f.text = f.text[:max(0, len(f.text)-1)]
	case "ctrl+u":
		f.text = nil
	}
}

// line is as much of the end of the text as fits, and a cursor.
func (f *field) line(width int) canvas.Line {
	tail := f.text
	for len(tail) > 0 && canvas.Width(string(tail)) >= width {
		tail = tail[1:]
	}
	return canvas.Plain.Text(string(tail)).Add(canvas.Accent, "▌")
}

// drawTableBehind draws the table that a question was opened over.
func (m *model) drawTableBehind(f *frame, chatting bool) {
	if t, ok := m.pages[0].(*tablePage); ok {
		t.drawBoard(f, chatting)
	}
}

// chatPage takes a line of chat in the footer, while the game goes on above.
type chatPage struct {
	*model
	field
}

func (p *chatPage) press(k key) {
	switch k {
	case "enter":
		if text := table.Clean(string(p.text)); text == "" || p.try(p.session.Say(text)) {
			p.back()
		}
	case "esc":
		p.back()
	default:
		p.edit(k)
	}
}

func (p *chatPage) draw(f *frame) {
	p.drawTableBehind(f, true)
	row := f.footer
	if row.W >= 60 {
		f.footer = row.CutRight(len("enter send  esc cancel"))
		row.CutRight(1)
		f.hints(hint{"enter", "send", false}, hint{"esc", "cancel", false})
	}
	f.Left(row.CutLeft(len("say: ")), canvas.Info.Text("say:"))
	f.Left(row, p.line(row.W))
}

// leavePage asks before a seat is given up.
type leavePage struct{ *model }

func (p leavePage) press(k key) {
	switch k {
	case "y", "enter":
		p.back()
		p.try(p.session.Leave())
	case "n", "esc":
		p.back()
	}
}

func (p leavePage) draw(f *frame) {
	p.drawTableBehind(f, false)
	lines := []canvas.Line{canvas.Strong.Text("Leave the table?"), canvas.Plain.Text("A bot takes your seat and cards.")}
	if t := p.view.Table; !p.view.Guest && t.Phase != table.Between && len(t.Round.Hand) > 0 {
		lines = append(lines, canvas.Bad.Text("This round counts as a last place."))
	}
	f.dialog(lines...)
	f.hints(hint{"y", "leave", false}, hint{"n", "stay", false})
}

// codePage asks for the code of a table to join or watch.
type codePage struct {
	*model
	field
}

func (p *codePage) write(text string) { p.field.write(strings.ToUpper(strings.TrimSpace(text))) }

func (p *codePage) press(k key) {
	switch k {
	case "enter":
		p.try(p.session.Join(string(p.text)))
	case "tab":
		p.try(p.session.Watch(string(p.text)))
	case "esc":
		p.back()
	default:
		p.edit(k)
	}
}

func (p *codePage) draw(f *frame) {
	lobbyHeader(f, p.view)
	code := canvas.Badge.Text(" " + string(p.text) + strings.Repeat("_", table.CodeLength-len(p.text)) + " ")
	lines := []canvas.Line{canvas.Strong.Text("Type the table's code"), nil, code}
	if p.problem != "" {
		lines = append(lines, canvas.Bad.Text(p.problem).Wrap(dialogWidth-4)...)
	}
	f.dialog(lines...)
	f.hints(hint{"enter", "join", false}, hint{"tab", "watch", false}, hint{"esc", "back", false})
}

const dialogWidth = minWidth

// dialog draws lines in a box over the top of the body, clear of the hand.
func (f *frame) dialog(lines ...canvas.Line) {
	top := f.body
	box := top.CutTop(max(f.body.H/2+1, len(lines)+6)).Middle(dialogWidth, len(lines)+4)
	f.Box(box, canvas.Solid, canvas.Accent)
	for i, line := range lines {
		f.Centre(box.Inset(2, 2).Row(i), line)
	}
}
