package screen

import (
	"strings"

	"president/server/internal/screen/canvas"
	"president/table"
)

// codePage asks for the code of a table to join or watch.
type codePage struct {
	field
}

func (p *codePage) write(text string) { p.field.write(strings.ToUpper(strings.TrimSpace(text))) }

func (p *codePage) press(e *env, k key) {
	switch k {
	case "enter":
		e.try(e.session.Join(string(p.text)))
	case "tab":
		e.try(e.session.Watch(string(p.text)))
	case "esc":
		e.back()
	default:
		p.edit(k)
	}
}

func (p *codePage) draw(e *env, f *frame) {
	lobbyHeader(f, e.view)
	code := canvas.Badge.Text(" " + string(p.text) + strings.Repeat("_", table.CodeLength-len(p.text)) + " ")
	lines := []canvas.Line{canvas.Strong.Text("Type the table's code"), nil, code}
	if e.problem != "" {
		lines = append(lines, canvas.Bad.Text(e.problem).Wrap(dialogTextWidth)...)
	}
	f.dialog(lines...)
	f.hints(hint{"enter", "join", false}, hint{"tab", "watch", false}, hint{"esc", "back", false})
}
