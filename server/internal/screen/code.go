package screen

import (
	"slices"
	"strings"

	"president/lobby"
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

func (p *codePage) bindings(*env) []binding {
	typed := !p.blank()
	watch := func(e *env) { e.try(e.session.Do(lobby.Watch{Table: p.typed()})) }
	return []binding{
		{key: "enter", off: typed, do: (*env).back, offer: named, label: say("keys.back")},
		{key: "enter", off: !p.watching, do: watch, offer: named.when(typed), label: say("keys.watch")},
		{key: "enter", off: p.watching, offer: named.when(typed), label: say("keys.join"), do: func(e *env) { e.try(e.session.Do(lobby.Join{Table: p.typed()})) }},
		{key: "tab", do: watch, offer: named.when(typed && !p.watching), label: say("keys.watch")},
		{key: "space", offer: named.when(!typed), label: say("keys.only-watch").If(p.watching, "undo"), do: func(*env) { p.watching = !p.watching }},
		{key: "ctrl+u", do: p.edit, offer: spare.when(typed && p.watching), label: say("keys.clear")},
		{key: "esc", do: (*env).back, offer: named.when(typed), label: say("keys.back")},
		{key: anyKey, do: p.edit},
	}
}

func (p *codePage) draw(e *env, f *frame) {
	f.title(say("home.code"), "")
	code := canvas.Felt.Text(" " + p.typed() + strings.Repeat("_", max(0, table.CodeLength-len(p.text))) + " ")
	if p.ahead > 0 {
		code = p.line(dialogTextWidth)
	}
	lines := []canvas.Line{e.words.Word(canvas.Strong, "dialog.code"), nil, code}
	if p.watching {
		lines = append(lines, e.words.Word(canvas.Info, "dialog.only-watching"))
	}
	if e.problem != "" {
		lines = append(lines, canvas.Bad.Text(e.problem))
	}
	f.dialog(lines...)
}
