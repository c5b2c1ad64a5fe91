package canvas

import (
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Width is how many cells text takes.
func Width(text string) int {
	total := 0
	for {
		n := asciiPrefix(text)
		if total += n; n == len(text) {
			return total
		}
		grapheme, width := first(text[n:])
		text, total = text[n+len(grapheme):], total+width
	}
}

// asciiPrefix is how many bytes at the start of text are each a grapheme of one cell.
func asciiPrefix(text string) int {
	for i := range len(text) {
		switch b := text[i]; {
		case b >= utf8.RuneSelf:
			return max(0, i-1) // it may be a mark on the one before
		case b < ' ' || b > '~':
			return i
		}
	}
	return len(text)
}

// first is the first grapheme of text and its width.
func first(text string) (string, int) {
	if b := text[0]; b >= ' ' && b <= '~' && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		return text[:1], 1
	}
	if r, size := utf8.DecodeRuneInString(text); solitary(r) {
		if next, _ := utf8.DecodeRuneInString(text[size:]); size == len(text) || solitary(next) {
			return text[:size], 1
		}
	}
	return ansi.FirstGraphemeCluster(text, ansi.WcWidth)
}

// solitary picks out characters that are one cell wide and never join with each
// other. They are nearly all that is drawn, and need no Unicode tables.
func solitary(r rune) bool {
	return r >= ' ' && r <= '~' || r == '·' || r >= 'À' && r <= 'œ' || r >= '←' && r <= '↓' || r >= '─' && r <= '●' || r == '★' || r >= '♚' && r <= '♞' || r >= '♠' && r <= '♦'
}
