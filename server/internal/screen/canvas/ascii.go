package canvas

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Charset is which characters a terminal is sent as they are. Each of the others has a stand-in
// of one cell, so that the layout holds.
type Charset uint8

// The charsets.
const (
	Unicode     Charset = iota
	WideSymbols         // the terminal may draw lines, arrows and suits two cells wide
	Words               // any script, but no symbols
	Latin               // the letters of the Linux console
	ASCII
)

var standIns = map[rune]byte{
	'╭': '.', '╮': '.', '╰': '\'', '╯': '\'', '─': '-', '│': '|',
	'♣': 'c', '♦': 'd', '♥': 'h', '♠': 's', '★': '*', '♚': '^', '♛': '^', '♞': '^',
	'▀': '-', '█': '#', '▟': '/', '▙': '\\', '░': ':',
	'←': '<', '→': '>', '↑': '^', '↓': 'v', '▸': '>', '◂': '<', '▴': '^',
	'━': '=', '▌': '|', '▮': '#', '·': '-', '…': '~', '●': 'O', '▾': 'v', '⌂': '@', '✓': '+',
	'▁': '_', '▂': '.', '▃': ':', '▄': '-', '▅': '=', '▆': '*', '▇': '#',
	'’': '\'', '„': '"', '“': '"', '”': '"', '–': '-', '—': '-', '\u202f': ' ',
}

// show turns a row of c into what a terminal with this charset is sent.
func (set Charset) show(c *Canvas, row []cell) {
	for x := 0; x < len(row) && set != Unicode; x++ {
		r := rune(row[x].glyph)
		if row[x].glyph.isUnusual() {
			r, _ = utf8.DecodeRuneInString(c.unusual[row[x].glyph-firstUnusual])
		}
		standIn, isSymbol := standIns[r]
		switch {
		case row[x].glyph == covered && row[x-1].glyph != covered && row[x-1].glyph < utf8.RuneSelf: // of what has become a stand-in
			row[x].glyph = '?'
		case row[x].glyph < utf8.RuneSelf:
		case set == WideSymbols && strings.ContainsRune("♣♦♥♠★", r) && x+1 < len(row) && row[x+1].glyph == ' ':
			row[x+1] = cell{covered, row[x].style} // it has room to be wide
		case isSymbol:
			row[x].glyph = glyph(standIn)
		case set <= Words, set == Latin && r <= 'œ' && !row[x].glyph.isUnusual():
		default:
			row[x].glyph = unaccented(r)
		}
	}
}

func unaccented(r rune) glyph {
	if base, _ := utf8.DecodeRuneInString(norm.NFKD.String(string(r))); base <= unicode.MaxASCII {
		return glyph(base)
	}
	return '?'
}
