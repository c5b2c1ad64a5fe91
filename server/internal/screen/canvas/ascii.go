package canvas

import "unicode/utf8"

var standIns = map[rune]byte{
	'╭': '.', '╮': '.', '╰': '\'', '╯': '\'', '─': '-', '│': '|', '╌': ' ', '╎': ':',
	'♣': 'c', '♦': 'd', '♥': 'h', '♠': 's', '★': '*', '☆': 'o',
	'←': '<', '→': '>', '↑': '^', '↓': 'v', '▸': '>', '▴': '^',
	'━': '=', '▌': '|', '▮': '#', '·': '-', '…': '~', '●': 'O', '▾': 'v',
}

// standIn is one ASCII character for one cell, so that the layout holds.
func standIn(grapheme string) byte {
	r, _ := utf8.DecodeRuneInString(grapheme)
	if r < utf8.RuneSelf {
		return byte(r)
	}
	if b, ok := standIns[r]; ok {
		return b
	}
	return '?'
}
