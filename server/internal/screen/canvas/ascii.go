package canvas

import "unicode/utf8"

var standIns = map[rune]byte{
	'╭': '.', '╮': '.', '╰': '\'', '╯': '\'', '─': '-', '│': '|',
	'♣': 'c', '♦': 'd', '♥': 'h', '♠': 's', '★': '*', '♚': '^', '♛': '^', '♞': '^',
	'▀': '-', '█': '#', '▟': '/', '▙': '\\', '░': ':',
	'←': '<', '→': '>', '↑': '^', '↓': 'v', '▸': '>', '◂': '<', '▴': '^',
	'━': '=', '▌': '|', '▮': '#', '·': '-', '…': '~', '●': 'O', '▾': 'v', '⌂': '@', '✓': '+',
	'▁': '_', '▂': '.', '▃': ':', '▄': '-', '▅': '=', '▆': '*', '▇': '#',
}

// standIn is one ASCII character for one cell, so that the layout holds.
func (c *Canvas) standIn(g glyph) glyph {
	r := rune(g)
	if g < 0 {
		r, _ = utf8.DecodeRuneInString(c.unusual[^g])
	}
	if g != covered && r < utf8.RuneSelf {
		return glyph(r)
	}
	if b, ok := standIns[r]; ok {
		return glyph(b)
	}
	return '?'
}
