package canvas

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"
)

// Span is text in one style.
type Span struct {
	Style Style
	Text  string
}

// Line is one row of styled text.
type Line []Span

// Text is a line of text in style s.
func (s Style) Text(text string) Line { return Line{{s, text}} }

// Add is l followed by text.
func (l Line) Add(style Style, text string) Line { return append(slices.Clip(l), Span{style, text}) }

// Join is l followed by more.
func (l Line) Join(more Line) Line {
	if len(l) == 0 {
		return slices.Clip(more)
	}
	return append(slices.Clip(l), more...)
}

// Width is how many cells l takes.
func (l Line) Width() int {
	total := 0
	for _, span := range l {
		total += Width(span.Text)
	}
	return total
}

// Cut is l in at most width cells, ending in an ellipsis if anything is lost. It cuts into a word
// only if that is the first.
func (l Line) Cut(width int) Line {
	if l.Width() <= width {
		return l
	}
	for i, span := range l {
		if Width(span.Text) >= width && width > 0 {
			kept := ansi.TruncateWc(span.Text, width-1, "")
			if next, _ := utf8.DecodeRuneInString(span.Text[len(kept):]); unicode.Is(unicode.Latin, next) {
				if whole := strings.TrimRightFunc(kept, unicode.IsLetter); strings.TrimSpace(whole) != "" || i > 0 && strings.HasSuffix(l[i-1].Text, " ") {
					kept = strings.TrimRight(whole, " ")
				}
			}
			return l[:i].Add(span.Style, kept+"…")
		}
		width -= Width(span.Text)
	}
	return nil
}

// Wrap breaks l between words into lines of at most width cells. A word that
// is longer than a line is broken too.
func (l Line) Wrap(width int) []Line {
	if l.Width() <= width {
		return []Line{l}
	}
	lines, used := make([]Line, 1, 4), 0
	for _, span := range l {
		text, from := span.Text, 0 // text[from:at] is yet to be added to the last line
		add := func(to int) {
			if last := &lines[len(lines)-1]; from < to {
				*last = append(*last, Span{span.Style, text[from:to]})
			}
			from = to
		}
		for at := 0; at < len(text); {
			word := firstPiece(unbroken(firstWord(text[at:])), width)
			wide := Width(word)
			if used > 0 && used+wide > width {
				add(at)
				lines, used = append(lines, nil), 0
			}
			at, used = at+len(word), used+wide
			switch {
			case !strings.HasPrefix(text[at:], " "):
			case used < width:
				at, used = at+1, used+1
			default: // a space at the end of a full line is dropped
				add(at)
				at, from = at+1, at+1
			}
		}
		add(len(text))
	}
	return lines
}

// firstWord is text up to a space. The marks that French sets apart stay with their word.
func firstWord(text string) string {
	for i := range len(text) {
		if text[i] != ' ' || strings.HasSuffix(text[:i], "«") {
			continue
		}
		next, _, _ := strings.Cut(text[i+1:], " ")
		if !slices.Contains([]string{":", ";", "!", "?"}, next) && !strings.HasPrefix(next, "»") {
			return text[:i]
		}
	}
	return text
}

// unbroken is a word up to where a line may end, which in Japanese needs no space.
func unbroken(word string) string {
	if asciiPrefix(word) < len(word) && strings.ContainsFunc(word, isIdeograph) {
		word, _, _, _ = uniseg.FirstLineSegmentInString(word, -1)
	}
	return word
}

// firstPiece is as much of a word as fits in width, and at least a grapheme of it.
func firstPiece(word string, width int) string {
	if len(word) <= width && asciiPrefix(word) == len(word) {
		return word
	}
	end := 0
	for end < len(word) {
		grapheme, wide := first(word[end:])
		if width -= wide; width < 0 && end > 0 {
			break
		}
		end += len(grapheme)
	}
	return word[:end]
}

// Balance is Wrap with lines of about equal width, for centring.
func (l Line) Balance(width int) []Line {
	const slack = 6 // room for a word that straddles the middle
	lines := l.Wrap(width)
	if len(lines) == 1 {
		return lines
	}
	if even := l.Wrap(min(width, l.Width()/len(lines)+slack)); len(even) == len(lines) {
		return even
	}
	return lines
}

// Fit is the first of several wordings that fits in width, or else the last.
func Fit(width int, wordings ...Line) Line {
	for _, line := range wordings {
		if line.Width() <= width {
			return line
		}
	}
	return wordings[len(wordings)-1]
}

// Within runs the lines that have no row on into the last, which is then drawn
// cut short.
func Within(rows int, lines []Line) []Line {
	if rows < 1 || len(lines) <= rows {
		return lines
	}
	var rest Line
	for _, line := range lines[rows-1:] {
		if len(rest) > 0 { // a full line has lost the space at its end
			if last, _ := utf8.DecodeLastRuneInString(rest[len(rest)-1].Text); last != ' ' && !isIdeograph(last) {
				rest = rest.Add(Plain, " ")
			}
		}
		rest = rest.Join(line)
	}
	return append(lines[:rows-1:rows-1], rest)
}
