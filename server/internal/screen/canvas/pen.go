package canvas

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// stepCost is the bytes that it takes to move the cursor along a row.
const stepCost = len("\x1b[9C")

// lost is the row of a cursor whose place is not known.
const lost = -1

// pen writes to a terminal, and follows its cursor and its current style. It uses
// only sequences that a VT100 has, besides the palette's.
type pen struct {
	out   []byte
	x, y  int
	style Style

	palette Palette
	// For each style, the first that looks the same: on a character, and on a blank.
	ink, ground [styleCount]Style
}

// wipe clears the screen, and takes up a palette.
func (p *pen) wipe(palette *Palette) {
	p.out = append(p.out, ansi.ResetStyle+ansi.EraseEntireScreen...)
	p.y, p.style, p.palette = lost, Plain, *palette
	for style, look := range palette {
		p.ink[style] = Style(slices.Index(palette[:], look))
		p.ground[style] = Style(slices.IndexFunc(palette[:], func(other string) bool { return background(other) == background(look) }))
	}
}

// background is the part of a look that shows on a blank.
func background(look string) string {
	if look == reversed {
		return look
	}
	_, colour, _ := strings.Cut(look, ";48;5;")
	return colour
}

// simplest is the same style for all cells that look alike.
func (p *pen) simplest(c cell) Style {
	if c.glyph == ' ' {
		return p.ground[c.style]
	}
	return p.ink[c.style]
}

// draws reports whether the current style gives a cell its look.
func (p *pen) draws(c cell) bool { return p.simplest(cell{c.glyph, p.style}) == c.style }

func (p *pen) use(style Style) {
	if style == p.style {
		return
	}
	p.out, p.style = append(p.out, "\x1b["...), style
	if look := p.palette[style]; look != "" {
		p.out = append(append(p.out, "0;"...), look...)
	}
	p.out = append(p.out, 'm')
}

func (p *pen) isAt(x, y int) bool { return p.x == x && p.y == y }

func (p *pen) moveTo(x, y int) {
	switch {
	case p.isAt(x, y):
	case p.y == y && p.x < x:
		p.out = append(appendCount(append(p.out, "\x1b["...), x-p.x), 'C')
	default:
		p.out = append(appendCount(append(p.out, "\x1b["...), y+1), ';')
		p.out = append(appendCount(p.out, x+1), 'H')
	}
	p.x, p.y = x, y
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
	if p.x++; g < 0 || p.x == c.width {
		p.y = lost
	}
}

func (p *pen) eraseRight() {
	if !p.draws(blank) { // many terminals erase to the current background
		p.use(Plain)
	}
	p.out = append(p.out, ansi.EraseLineRight...)
}
