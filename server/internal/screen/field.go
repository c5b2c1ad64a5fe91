package screen

import (
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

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
func (f *field) edit(k key) {
	if len(f.text) > 0 {
		f.apply(tea.KeyPressMsg{Text: string(k)}, len(f.text))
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
