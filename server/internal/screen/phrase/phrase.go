// Package phrase styles the words that several screens share.
package phrase

import (
	"strconv"

	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
)

var styles = [...]canvas.Style{
	narrate.Plain: canvas.Plain, narrate.Muted: canvas.Muted, narrate.Strong: canvas.Strong, narrate.Good: canvas.Good,
	narrate.Bad: canvas.Bad, narrate.Info: canvas.Info, narrate.Accent: canvas.Accent, narrate.Badge: canvas.Badge,
}

// Styled gives each span the style of its role, and cards their faces.
func Styled(line narrate.Line) canvas.Line { return StyledOn(canvas.Plain, line) }

// StyledOn is [Styled] with another style for plain text.
func StyledOn(plain canvas.Style, line narrate.Line) canvas.Line {
	if len(line) == 0 {
		return nil
	}
	styled := make(canvas.Line, 0, len(line))
	for _, span := range line {
		style := styles[span.Role]
		if span.Role == narrate.Plain {
			style = plain
		}
		switch {
		case span.Suits:
			styled = append(styled, cardart.Names(span.Cards)...)
		case span.Cards != nil:
			styled = append(styled, canvas.Span{Style: style, Text: cardart.Values(span.Cards)})
		default:
			styled = append(styled, canvas.Span{Style: style, Text: span.Text})
		}
	}
	return styled
}

// Fit is the long wording if it fits in width, and else the short.
func Fit(width int, w narrate.Words) canvas.Line {
	return canvas.Fit(width, Styled(w.Long), Styled(w.Short))
}

// Signs is several things in a row: all in their long wordings if those fit in width.
func Signs(width int, signs []narrate.Words) canvas.Line {
	var long, short canvas.Line
	for i, w := range signs {
		if i > 0 {
			long = long.Add(canvas.Plain, " ")
		}
		long, short = long.Join(Styled(w.Long)), short.Join(Styled(w.Short))
	}
	return canvas.Fit(width, long, short)
}

// Provisional is the mark on a rating that has yet to settle.
const Provisional = narrate.Provisional

// Rating is a rating, and its mark if it is provisional.
func Rating(rating int, provisional bool) string {
	if provisional {
		return strconv.Itoa(rating) + Provisional
	}
	return strconv.Itoa(rating)
}

// Change is how far a rating moved. It has an arrow, since points have the plus sign.
func Change(by int) canvas.Line {
	switch {
	case by > 0:
		return canvas.Good.Text("↑" + strconv.Itoa(by))
	case by < 0:
		return canvas.Bad.Text("↓" + strconv.Itoa(-by))
	}
	return canvas.Muted.Text("=")
}
