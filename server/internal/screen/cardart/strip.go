package cardart

import (
	"president/engine"
	"president/server/internal/screen/canvas"
)

// Spelling is how fully a hand is written on one line.
type Spelling uint8

// The spellings, roomiest first.
const (
	WithSuits Spelling = iota // 9♥ 9♠ 10♣
	Spaced                    // 9 9 10
	Grouped                   // 99 T
	Packed                    // 99T

	// PackedSuits is for a caller that needs suits: SpellingFor never picks it.
	PackedSuits // 9♥9♠T♣
)

// SpellingFor is the roomiest spelling in which every hand fits in width.
func (f *Faces) SpellingFor(width int, hands []engine.Cards) Spelling {
	spelling := WithSuits
	for _, hand := range hands {
		for spelling < Packed && f.Strip(spelling, hand, nil).Width() > width {
			spelling++
		}
	}
	return spelling
}

// Strip is a hand on one line, with its raised cards in reverse. Looks may be nil.
func (f *Faces) Strip(spelling Spelling, cards engine.Cards, looks []Look) canvas.Line {
	var line canvas.Line
	for i, card := range cards {
		if i > 0 && (spelling <= Spaced || spelling == Grouped && card.Face() != cards[i-1].Face()) {
			line = append(line, canvas.Span{Text: " "})
		}
		index, pip, suit := f.face(card)
		if card.Face() == engine.Ten && spelling >= Grouped {
			index = "T"
		}
		span := canvas.Span{Style: suit.text, Text: index}
		if spelling == WithSuits || spelling == PackedSuits {
			span.Text = index + pip
		}
		switch {
		case looks == nil:
		case looks[i] == Raised:
			span.Style = canvas.Sign
		case looks[i] == Dimmed:
			span.Style = canvas.Muted
		}
		line = append(line, span)
	}
	return line
}
