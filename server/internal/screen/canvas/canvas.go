// Package canvas is a grid of styled cells, and the bytes that put it on a terminal.
//
// Everything is clipped to the grid, so no frame can exceed its window, and
// styles are looked up, not computed, so a frame costs microseconds.
package canvas

import (
	"slices"
	"unicode/utf8"
)

// Canvas is a grid of cells. The zero Canvas is empty until it is Reset.
type Canvas struct {
	width, height int
	cells         []cell
	unusual       []string // the graphemes that are too much for a glyph
}

// A cell holds no pointer, so that the garbage collector never reads a canvas.
type cell struct {
	glyph glyph
	style Style
}

// A glyph is a rune whose width terminals agree on or, in the range that Unicode leaves to
// surrogates, an index among the canvas's unusual graphemes. Its size keeps a cell to four bytes.
type glyph uint16

const firstUnusual, lastUnusual glyph = 0xd800, 0xdfff

func (g glyph) isUnusual() bool { return g >= firstUnusual && g <= lastUnusual }

// isIdeograph reports whether every terminal gives r two cells, as it does kana and kanji.
func isIdeograph(r rune) bool { return r >= 0x3000 && r <= 0x9fff || r >= 0xff01 && r <= 0xff60 }

// covered is the right half of a wide grapheme.
const covered glyph = 0

var blank = cell{glyph: ' '}

// Reset blanks the canvas at a new size, keeping its memory.
func (c *Canvas) Reset(width, height int) {
	c.width, c.height, c.unusual = width, height, c.unusual[:0]
	c.cells = slices.Grow(c.cells[:0], width*height)[:width*height]
	fill(c.cells, blank)
}

func fill(cells []cell, content cell) {
	if len(cells) > 0 {
		cells[0] = content
	}
	for done := 1; done < len(cells); done *= 2 {
		copy(cells[done:], cells[:done])
	}
}

func (c *Canvas) row(y int) []cell { return c.cells[y*c.width : (y+1)*c.width] }

func (c *Canvas) glyphOf(grapheme string, width int) glyph {
	if r, size := utf8.DecodeRuneInString(grapheme); size == len(grapheme) && (width == 1 && r < rune(firstUnusual) || isIdeograph(r)) {
		return glyph(r)
	}
	if !slices.Contains(c.unusual, grapheme) {
		if len(c.unusual) > int(lastUnusual-firstUnusual) {
			return '?'
		}
		c.unusual = append(c.unusual, grapheme)
	}
	return firstUnusual + glyph(slices.Index(c.unusual, grapheme))
}

func (c *Canvas) appendGlyph(out []byte, g glyph) []byte {
	switch {
	case g.isUnusual():
		return append(out, c.unusual[g-firstUnusual]...)
	case g == covered:
		return out
	}
	return utf8.AppendRune(out, rune(g))
}

// Bounds is the whole canvas.
func (c *Canvas) Bounds() Rect { return Rect{W: c.width, H: c.height} }

// Put writes text from (x, y) and returns the column after it.
func (c *Canvas) Put(x, y int, style Style, text string) int {
	for text != "" {
		if n := asciiPrefix(text); n > 0 && x >= 0 && x+n <= c.width && y >= 0 && y < c.height {
			cells := c.vacate(x, y, n)
			for i := range cells {
				cells[i] = cell{glyph(text[i]), style}
			}
			x, text = x+n, text[n:]
			continue
		}
		grapheme, width := first(text)
		text = text[len(grapheme):]
		if width > 0 && x >= 0 && x+width <= c.width && y >= 0 && y < c.height {
			c.set(x, y, width, cell{c.glyphOf(grapheme, width), style})
		}
		x += width
	}
	return x
}

// set places one grapheme.
func (c *Canvas) set(x, y, width int, content cell) {
	cells := c.vacate(x, y, width)
	fill(cells[1:], cell{covered, content.style})
	cells[0] = content
}

// vacate returns cells to write on, and blanks what is left of any wide grapheme under them.
func (c *Canvas) vacate(x, y, width int) []cell {
	row := c.row(y)
	for i := x; i > 0 && row[i].glyph == covered; i-- {
		row[i].glyph = ' '
		if row[i-1].glyph != covered {
			row[i-1].glyph = ' '
			break
		}
	}
	for i := x + width; i < len(row) && row[i].glyph == covered; i++ {
		row[i].glyph = ' '
	}
	return row[x : x+width]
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
	width := line.Width()
	if width > r.W {
		line = line.Cut(r.W)
		width = line.Width()
	}
	x := r.X + (r.W-width)*halves/2
	for _, span := range line {
		x = c.Put(x, r.Y, span.Style, span.Text)
	}
}

// Box draws a line with round corners on the edge of r and blanks the inside, all in one style.
func (c *Canvas) Box(r Rect, style Style) {
	for y := r.Y; y < r.Bottom(); y++ {
		var left, middle, right glyph = '│', ' ', '│'
		switch y {
		case r.Y:
			left, middle, right = '╭', '─', '╮'
		case r.Bottom() - 1:
			left, middle, right = '╰', '─', '╯'
		}
		if cells := c.fillRow(r, y, cell{middle, style}); len(cells) > 0 {
			if r.X >= 0 {
				cells[0].glyph = left
			}
			if r.Right() <= c.width {
				cells[len(cells)-1].glyph = right
			}
		}
	}
}

// Fill covers r with a grapheme that is one cell wide.
func (c *Canvas) Fill(r Rect, style Style, grapheme string) {
	content := cell{c.glyphOf(grapheme, 1), style}
	for y := r.Y; y < r.Bottom(); y++ {
		c.fillRow(r, y, content)
	}
}

// fillRow covers as much of row y of r as is on the canvas, and returns those cells.
func (c *Canvas) fillRow(r Rect, y int, content cell) []cell {
	from, to := max(r.X, 0), min(r.Right(), c.width)
	if y < 0 || y >= c.height || from >= to {
		return nil
	}
	cells := c.vacate(from, y, to-from)
	for i := range cells {
		cells[i] = content
	}
	return cells
}
