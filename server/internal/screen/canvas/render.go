package canvas

import (
	"slices"

	"github.com/charmbracelet/x/ansi"
)

// Render is the canvas as lines of text, in a palette's colours and a charset.
// It is the plain statement of the picture, to which tests hold a [Display].
func (c *Canvas) Render(palette *Palette, charset Charset) string {
	var out []byte
	for y := range c.height {
		if y > 0 {
			out = append(out, '\n')
		}
		pen, row := "", slices.Clone(c.row(y))
		charset.show(c, row)
		for _, cell := range trimmed(row) {
			if next := palette.scheme[cell.style]; next != pen {
				pen = next
				out = append(out, "\x1b[0;"+pen+"m"...)
			}
			out = c.appendGlyph(out, cell.glyph)
		}
		if pen != "" {
			out = append(out, ansi.ResetStyle...)
		}
	}
	return string(out)
}

// trimmed is a row without the blanks at its end.
func trimmed(row []cell) []cell {
	for len(row) > 0 && row[len(row)-1] == blank {
		row = row[:len(row)-1]
	}
	return row
}
