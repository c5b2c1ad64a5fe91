package canvas

import (
	"strconv"

	"github.com/charmbracelet/x/ansi"
)

// stepCost is the bytes that it takes to move the cursor along a row.
const stepCost = len("\x1b[9C")

// lost is the row of a cursor whose place is not known.
const lost = -1

// pen writes to a terminal, and follows its cursor and its current style.
type pen struct {
	out   []byte
	x, y  int
	style Style
	old   bool // the terminal may lack what a VT100 does, as it lacks Unicode

	*Palette
}

// wipe clears the screen, and takes up a palette.
func (p *pen) wipe(palette *Palette) {
	p.out = append(p.out, ansi.ResetStyle+ansi.EraseEntireScreen...)
	p.y, p.style, p.Palette = lost, Plain, palette
}

// draws reports whether the current style gives a cell its look.
func (p *pen) draws(c cell) bool { return p.simplest(cell{c.glyph, p.style}) == c.style }

func (p *pen) use(style Style) {
	if style == p.style {
		return
	}
	p.out, p.style = p.looks[style].appendAfter(p.out, p.looks[p.style]), style
}

// moveTo takes the shortest of three ways: from the corner, from the cursor, or
// from the start of the next row.
func (p *pen) moveTo(x, y int) {
	if p.x == x && p.y == y {
		return
	}
	var scratch [3][24]byte
	way := appendCount(append(scratch[0][:0], "\x1b["...), y+1)
	if x > 0 {
		way = appendCount(append(way, ';'), x+1)
	}
	way = append(way, 'H')
	if p.y != lost {
		if steps := appendAcross(appendDown(scratch[1][:0], y-p.y), x-p.x); len(steps) < len(way) {
			way = steps
		}
		if steps := appendAcross(append(scratch[2][:0], "\r\n"...), x); y == p.y+1 && len(steps) < len(way) {
			way = steps
		}
	}
	p.out, p.x, p.y = append(p.out, way...), x, y
}

func appendDown(out []byte, rows int) []byte {
	switch {
	case rows > 0:
		return appendControl(out, rows, 'B')
	case rows < 0:
		return appendControl(out, -rows, 'A')
	}
	return out
}

func appendAcross(out []byte, columns int) []byte {
	switch {
	case columns > 0:
		return appendControl(out, columns, 'C')
	case columns <= -stepCost:
		return appendControl(out, -columns, 'D')
	}
	return append(out, "\b\b\b"[:-columns]...)
}

func appendControl(out []byte, count int, final byte) []byte {
	return append(appendCount(append(out, "\x1b["...), count), final)
}

func (p *pen) control(count int, final byte) {
	p.out = appendControl(p.out, count, final)
}

// appendCount leaves out a 1, which is every parameter's default.
func appendCount(out []byte, n int) []byte {
	if n == 1 {
		return out
	}
	return strconv.AppendInt(out, int64(n), 10)
}

// put writes a glyph of c.
func (p *pen) put(c *Canvas, g glyph) {
	p.out = c.appendGlyph(p.out, g)
	if p.advance(c); g.isUnusual() {
		p.y = lost
	}
}

// advance follows the cursor over one cell.
func (p *pen) advance(c *Canvas) {
	if p.x++; p.x == c.width {
		p.y = lost
	}
}

func (p *pen) eraseRight() {
	p.dropBackground()
	p.out = append(p.out, ansi.EraseLineRight...)
}

// slide moves the rest of the row to the right, or to the left if by is negative.
func (p *pen) slide(by int) {
	p.dropBackground()
	if by > 0 {
		p.control(by, '@')
	} else {
		p.control(-by, 'P')
	}
}

// dropBackground comes before blanks are made, which many terminals give the
// current background.
func (p *pen) dropBackground() {
	if !p.draws(blank) {
		p.use(Plain)
	}
}
