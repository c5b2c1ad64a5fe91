package table

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"
)

// maxMarks is how many combining marks one letter may carry. Real scripts need
// few, and a pile of them spills over neighbouring lines.
const maxMarks = 3

// restyling is the characters that change how the one before them is drawn.
// Terminals disagree on the width of the result.
var restyling = []*unicode.RangeTable{
	unicode.Variation_Selector,
	unicode.Me,
	{R32: []unicode.Range32{{Lo: 0x1f3fb, Hi: 0x1f3ff, Stride: 1}}}, // skin tones
}

// Clean makes a player's text safe to show and to log: one line of visible
// characters and single spaces, with no control or escape sequence. Cleaning it
// again changes nothing. Stored credentials and titles were made with it, so what it
// returns must not change.
func Clean(text string) string {
	marks := maxMarks // a mark with no letter before it would land on someone else's
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			marks = maxMarks
			return ' '
		case !unicode.IsGraphic(r), unicode.In(r, restyling...):
			return -1
		case !unicode.IsMark(r):
			marks = 0
		case marks == maxMarks:
			return -1
		default:
			marks++
		}
		return r
	}, norm.NFC.String(ansi.Strip(strings.ToValidUTF8(text, ""))))
	// What was taken out may have stood between a letter and its mark.
	return norm.NFC.String(strings.Join(strings.Fields(visible), " "))
}
