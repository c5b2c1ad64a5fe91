// Package canvas is a grid of styled cells that is drawn into one string.
//
// Everything is clipped to the grid, so no frame can exceed its window, and
// styles are looked up, not computed, so a frame costs microseconds.
package canvas

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Canvas is a grid of cells. The zero Canvas is empty until it is Reset.
type Canvas struct {
	width, height int
	cells         []cell
}

type cell struct {
	text  string // one grapheme; empty in the right half of a wide one
	style Style
}

// Reset blanks the canvas at a new size, keeping its memory.
func (c *Canvas) Reset(width, height int) {
	c.width, c.height = width, height
	c.cells = slices.Grow(c.cells[:0], width*height)[:width*height]
	for i := range c.cells {
		c.cells[i] = cell{text: " "}
	}
}

// Bounds is the whole canvas.
func (c *Canvas) Bounds() Rect { return Rect{W: c.width, H: c.height} }

// Put writes text from (x, y) and returns the column after it.
func (c *Canvas) Put(x, y int, style Style, text string) int {
	for text != "" {
		grapheme, width := first(text)
		text = text[len(grapheme):]
		if width > 0 && x >= 0 && x+width <= c.width && y >= 0 && y < c.height {
			c.set(x, y, width, cell{grapheme, style})
		}
		x += width
	}
	return x
}

// set places one grapheme, and blanks what is left of any wide one under it.
func (c *Canvas) set(x, y, width int, content cell) {
	row := c.cells[y*c.width : (y+1)*c.width]
	for i := x; i > 0 && row[i].text == ""; i-- {
		row[i].text = " "
		if row[i-1].text != "" {
			row[i-1].text = " "
			break
		}
	}
	for i := x + width; i < len(row) && row[i].text == ""; i++ {
		row[i].text = " "
	}
	row[x] = content
	for i := 1; i < width; i++ {
		row[x+i] = cell{style: content.style}
	}
}

// Left writes line at the left of r's first row, cut to fit.
func (c *Canvas) Left(r Rect, line Line) { c.align(r, line, 0) }

// Centre writes line in the middle of r's first row, cut to fit.
func (c *Canvas) Centre(r Rect, line Line) { c.align(r, line, 1) }

// Right writes line at the right of r's first row, cut to fit.
func (c *Canvas) Right(r Rect, line Line) { c.align(r, line, 2) }

// align leaves so many halves of the spare room on the left of line.
func (c *Canvas) align(r Rect, line Line, halves int) {
	if r.H <= 0 {
		return
	}
	line = line.Cut(r.W)
	x := r.X + (r.W-line.Width())*halves/2
	for _, span := range line {
		x = c.Put(x, r.Y, span.Style, span.Text)
	}
}

// Border is the glyphs of a box.
type Border struct{ topLeft, topRight, bottomLeft, bottomRight, across, down string }

// The borders.
var (
	Solid  = Border{"╭", "╮", "╰", "╯", "─", "│"}
	Dashed = Border{"╭", "╮", "╰", "╯", "╌", "╎"}
)

// Box draws a border on the edge of r and blanks the inside, all in one style.
func (c *Canvas) Box(r Rect, border Border, style Style) {
	for y := r.Y; y < r.Bottom(); y++ {
		left, middle, right := border.down, " ", border.down
		switch y {
		case r.Y:
			left, middle, right = border.topLeft, border.across, border.topRight
		case r.Bottom() - 1:
			left, middle, right = border.bottomLeft, border.across, border.bottomRight
		}
		c.Put(r.X, y, style, left)
		c.Fill(Rect{r.X + 1, y, r.W - 2, 1}, style, middle)
		c.Put(r.Right()-1, y, style, right)
	}
}

// Fill covers r with a glyph that is one cell wide.
func (c *Canvas) Fill(r Rect, style Style, glyph string) {
	for y := max(r.Y, 0); y < min(r.Bottom(), c.height); y++ {
		for x := max(r.X, 0); x < min(r.Right(), c.width); x++ {
			c.set(x, y, 1, cell{glyph, style})
		}
	}
}

// Render is the canvas as lines of text, in a palette's colours and, if ascii
// is set, with a stand-in for every other character.
func (c *Canvas) Render(palette *Palette, ascii bool) string {
	var out strings.Builder
	out.Grow(2 * len(c.cells))
	for y := range c.height {
		if y > 0 {
			out.WriteByte('\n')
		}
		row := c.cells[y*c.width : (y+1)*c.width]
		for len(row) > 0 && row[len(row)-1] == (cell{text: " "}) {
			row = row[:len(row)-1]
		}
		pen := ""
		for _, cell := range row {
			if next := palette[cell.style]; next != pen {
				pen = next
				out.WriteString("\x1b[0;")
				out.WriteString(pen)
				out.WriteByte('m')
			}
			if ascii {
				out.WriteByte(standIn(cell.text))
			} else {
				out.WriteString(cell.text)
			}
		}
		if pen != "" {
			out.WriteString(ansi.ResetStyle)
		}
	}
	return out.String()
}

// first is the first grapheme of text and its width, measured as Bubble Tea's
// renderer measures it.
func first(text string) (string, int) {
	if b := text[0]; b >= ' ' && b <= '~' && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		return text[:1], 1
	}
	return ansi.FirstGraphemeCluster(text, ansi.WcWidth)
}
