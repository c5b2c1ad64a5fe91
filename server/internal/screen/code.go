package screen

import (
	"slices"
	"strings"

	"president/server/internal/screen/canvas"
	"president/table"
)

// codePage asks for the code, or the standing name, of a table to join or watch.
type codePage struct {
	field
	watching bool // enter watches
}

// write takes the word after join, or else the last, so that a whole invitation can be pasted. A space before
// the code switches between joining and watching, for a keyboard without Tab.
func (p *codePage) write(text string) {
	words := strings.Fields(text)
	if i := slices.Index(words, "join"); i >= 0 && i+1 < len(words) {
		p.field.write(words[i+1])
	} else if len(words) > 0 {
		p.field.write(words[len(words)-1])
	} else if p.blank() {
		p.watching = !p.watching
	}
}

// typed is in capitals for as long as it may be a code.
func (p *codePage) typed() string {
	if len(p.text) > table.CodeLength {
		return string(p.text)
	}
	return strings.ToUpper(string(p.text))
}

func (p *codePage) press(e *env, k key) {
	switch {
	case k == "esc", k == "enter" && p.blank():
		e.back()
	case k == "space":
		p.watching = !p.watching
	case k == "tab", k == "enter" && p.watching:
		e.try(e.session.Watch(p.typed()))
	case k == "enter":
		e.try(e.session.Join(p.typed()))
	default:
		p.edit(k)
	}
}

func (p *codePage) draw(e *env, f *frame) {
	lobbyHeader(f, e.view)
	code := canvas.Badge.Text(" " + p.typed() + strings.Repeat("_", max(0, table.CodeLength-len(p.text))) + " ")
	if p.ahead > 0 {
		code = p.line(dialogTextWidth)
	}
	lines := []canvas.Line{canvas.Strong.Text("Type the table's code or name"), nil, code}
	if p.watching {
		lines = append(lines, canvas.Info.Text("You will only watch."))
	}
	if e.problem != "" {
		lines = append(lines, canvas.Bad.Text(e.problem).Wrap(dialogTextWidth)...)
	}
	f.dialog(lines...)
	switch {
	case p.blank() && p.watching:
		f.hints(hint{"enter", "back", false}, hint{"space", "play instead", false})
	case p.blank():
		f.hints(hint{"enter", "back", false}, hint{"space", "only watch", false})
	case p.watching:
		f.hints(p.hints("watch")...)
	default:
		f.hints(hint{"enter", "join", false}, hint{"tab", "watch", false}, hint{"esc", "back", false})
	}
}
