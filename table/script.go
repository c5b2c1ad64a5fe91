package table

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// maxAttached is how many marks, joiners and selectors one character may carry in
// chat or a name. A Tibetan stack or the flag of Wales needs up to 7.
const maxAttached = 8

const (
	// blanks are letters and symbols that are drawn as nothing.
	blanks = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"
	// joiners are the invisible characters that scripts spell with: the break between
	// Thai or Khmer words, the non-joiner, the joiner and the Mongolian vowel separator.
	joiners = "\u200b\u200c\u200d\u180e"
)

var (
	flagTags = &unicode.RangeTable{R32: []unicode.Range32{{Lo: 0xe0020, Hi: 0xe007f, Stride: 1}}}
	// newEmoji is where Unicode adds emoji, sooner than Go's tables list them.
	newEmoji = &unicode.RangeTable{R32: []unicode.Range32{{Lo: 0x1fa70, Hi: 0x1faff, Stride: 1}}}
)

// asWritten is text on one line, with all that a script or an emoji is spelt with, and
// without controls, changes of direction or runs of blank space.
func asWritten(text string) string {
	base, attached := ' ', 0
	kept := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r), strings.ContainsRune(blanks, r):
			base = ' '
			return ' '
		case unicode.IsMark(r) && base != ' ',
			strings.ContainsRune(joiners, r) && base > unicode.MaxASCII,
			unicode.Is(flagTags, r) && base == '🏴':
			if attached++; attached <= maxAttached {
				return r
			}
		case unicode.IsGraphic(r) && !unicode.IsMark(r), unicode.In(r, newEmoji, unicode.Prepended_Concatenation_Mark):
			base, attached = r, 0
			return r
		}
		return -1
	}, ansi.Strip(strings.ToValidUTF8(text, "")))
	return strings.Join(strings.Fields(kept), " ")
}

// Unstyled is text without the characters whose width terminals disagree on, for
// drawing in columns. An emoji sequence becomes its plain parts.
func Unstyled(text string) string {
	inWord := false
	return strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune(joiners, r) && inWord:
		case unicode.In(r, restyling...), unicode.Is(unicode.Cf, r):
			return -1
		case !unicode.IsMark(r):
			inWord = unicode.IsLetter(r)
		}
		return r
	}, text)
}
