package screen

import (
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"president/engine/message"
	"president/server/internal/screen/canvas"
	"president/table"
)

// field is a line of text being typed.
type field struct {
	text  []rune
	limit int // in characters
	ahead int // how many characters are after the cursor
}

func (f *field) enterCloses() bool { return f.blank() }

func (f *field) write(text string) { f.apply(tea.PasteMsg{Content: text}, f.limit) }

// edit moves the cursor or deletes. The library knows a key by its text, and is left no
// room to insert the name of one that it does not know.
func (f *field) edit(e *env) {
	if len(f.text) > 0 {
		f.apply(tea.KeyPressMsg{Text: string(e.pressed)}, len(f.text))
	}
}

// apply has the library make one change. Its model is mostly styles that the canvas has
// no use for, so it is not kept.
func (f *field) apply(msg tea.Msg, limit int) {
	input := textinput.New()
	input.CharLimit = limit
	input.KeyMap.Paste.Unbind() // it reads the server's clipboard
	input.SetVirtualCursor(false)
	input.Focus()
	input.SetValue(string(f.text))
	input.SetCursor(len(f.text) - f.ahead)
	input, _ = input.Update(msg)
	f.text = []rune(input.Value())
	f.ahead = len(f.text) - input.Position()
}

// line is the cursor, and as much of the text around it as fits.
func (f *field) line(width int) canvas.Line {
	cursor := len(f.text) - f.ahead
	before, after := []rune(table.Unstyled(string(f.text[:cursor]))), []rune(table.Unstyled(string(f.text[cursor:])))
	for len(before)+len(after) > 0 && canvas.Width(string(before))+canvas.Width(string(after)) >= width {
		if len(after) > len(before)/2 {
			after = after[:len(after)-1]
		} else {
			before = before[1:]
		}
	}
	return canvas.Plain.Text(string(before)).Add(canvas.Accent, "▌").Add(canvas.Plain, string(after))
}

// blank reports whether nothing is typed. Enter then closes a field, as Esc does.
func (f *field) blank() bool { return strings.TrimSpace(string(f.text)) == "" }

// keys is the bindings of a page that is a field. It closes if submit accepts the text.
func (f *field) keys(p page, action message.Key, submit func(text string) error) []binding {
	typed := !f.blank()
	return []binding{
		{key: "enter", off: typed, do: (*env).back, offer: named, label: say("keys.back")},
		{key: "enter", offer: named.when(typed), label: say(action), do: func(e *env) {
			if e.try(submit(string(f.text))) {
				e.closePage(p)
			}
		}},
		{key: "ctrl+u", do: f.edit, offer: spare.when(typed), label: say("keys.clear")},
		{key: "esc", do: (*env).back, offer: named.when(typed), label: say("keys.back")},
		{key: anyKey, do: f.edit},
	}
}
