package screen

import (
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
		if len(f.text) < f.limit && !unicode.IsControl(r) {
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
	tail := []rune(table.Unstyled(string(f.text)))
	for len(tail) > 0 && canvas.Width(string(tail)) >= width {
		tail = tail[1:]
	}
	return canvas.Plain.Text(string(tail)).Add(canvas.Accent, "▌")
}
