package canvas

import (
	"slices"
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

	palette Palette
	looks   [styleCount]look
	// For each style, the first that looks the same: on a character, and on a blank.
	ink, ground [styleCount]Style
}

// wipe clears the screen, and takes up a palette.
func (p *pen) wipe(palette *Palette) {
	p.out = append(p.out, ansi.ResetStyle+ansi.EraseEntireScreen...)
	p.y, p.style, p.palette = lost, Plain, *palette
	for style, parameters := range palette {
		l := parseLook(parameters)
		p.looks[style] = l
		p.ink[style] = Style(slices.Index(p.looks[:], l))
		p.ground[style] = Style(slices.IndexFunc(p.looks[:], l.sameGround))
	}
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
	p.out, p.style = p.looks[style].appendAfter(p.out, p.looks[p.style]), style
}

func (p *pen) isAt(x, y int) bool { return p.x == x && p.y == y }

func (p *pen) moveTo(x, y int) {
	switch {
	case p.isAt(x, y):
	case p.y == y && p.x < x:
		p.control(x-p.x, 'C')
	case p.y == y:
		p.control(p.x-x, 'D')
	case p.y != lost && p.y < y && p.x >= x && p.x-x < stepCost:
		p.control(y-p.y, 'B')
		p.out = append(p.out, "\b\b\b"[:p.x-x]...)
	default:
		p.out = append(appendCount(append(p.out, "\x1b["...), y+1), ';')
		p.out = append(appendCount(p.out, x+1), 'H')
	}
	p.x, p.y = x, y
}

func (p *pen) control(count int, final byte) {
	p.out = append(appendCount(append(p.out, "\x1b["...), count), final)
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
