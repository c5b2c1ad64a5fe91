// Package cardart draws playing cards: alone, in a row, or named in a sentence.
package cardart

import (
	"slices"

	"president/engine"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
)

// Size is how large cards are drawn.
type Size struct{ W, H int }

// The sizes. Cards narrow to make a long hand fit.
var (
	Tiny   = Size{3, 2}
	Normal = Size{5, 4}
	Large  = Size{7, 5}
)

// Look is how a card in a hand stands out. Each differs in more than colour.
type Look uint8

// The looks.
const (
	Resting Look = iota
	Raised       // a row above the others
	Dimmed       // darker, with one corner printed
)

// A colour is a suit's style on a card and in a sentence.
type colour struct{ card, text canvas.Style }

var (
	black = colour{canvas.BlackSuit, canvas.Plain}
	red   = colour{canvas.RedSuit, canvas.RedText}
	green = colour{canvas.GreenSuit, canvas.GreenText}
	blue  = colour{canvas.BlueSuit, canvas.BlueText}

	colours = [...]colour{engine.Clubs: green, engine.Diamonds: blue, engine.Hearts: red, engine.Spades: black}
	pips    = [...]string{engine.Clubs: "♣", engine.Diamonds: "♦", engine.Hearts: "♥", engine.Spades: "♠"}
)

// Faces is a deck with the letters of one language.
type Faces struct {
	letters [engine.ColourJoker + 1]string
	joker   string
}

// FacesOf prints a deck.
func FacesOf(p *narrate.Printer) *Faces {
	f := &Faces{joker: p.Key("cardface.joker")}
	for value := range f.letters {
		f.letters[value] = p.Text(engine.Value(value).Letter())
	}
	return f
}

// Letter is a value as its cards show it.
func (f *Faces) Letter(value engine.Value) string { return f.letters[value] }

// face is what is printed on a card.
func (f *Faces) face(card engine.Card) (index, pip string, ink colour) {
	switch card {
	case engine.ColourJokerCard:
		return f.joker, "★", red
	case engine.BlackJokerCard:
		return f.joker, "☆", black
	}
	suit := card.Suit()
	return f.Letter(card.Value()), pips[suit], colours[suit]
}

// draw paints one card over r. It is a plain block of colour, which needs nothing
// of the font and few bytes.
func (f *Faces) draw(c *canvas.Canvas, r canvas.Rect, card engine.Card, look Look) {
	index, pip, suit := f.face(card)
	if canvas.Width(index) > r.W {
		index = "X" // the joker's key
	}
	ink := suit.card
	if look == Dimmed {
		ink = canvas.BeatenBlack
	}
	c.Fill(r, ink, " ")
	if r.H == Tiny.H || r.W <= Tiny.W {
		c.Centre(r.Row(0), ink.Text(index))
		c.Centre(r.Row(1), ink.Text(pip))
		return
	}

	if r.W >= Large.W {
		r = r.Inset(1, 0)
	}
	c.Left(r.Row(0), ink.Text(index))
	c.Left(r.Row(1), ink.Text(pip))
	if look != Dimmed {
		c.Right(r.Row(r.H-2), ink.Text(pip))
		c.Right(r.Row(r.H-1), ink.Text(index))
	}
}

// Names is cards as they read in a sentence: "9♥ 9♠".
func (f *Faces) Names(cards engine.Cards) canvas.Line {
	line := slices.Grow(canvas.Line(nil), 2*len(cards))
	for i, card := range cards {
		if i > 0 {
			line = append(line, canvas.Span{Style: canvas.Plain, Text: " "})
		}
		index, pip, suit := f.face(card)
		line = append(line, canvas.Span{Style: suit.text, Text: index + pip})
	}
	return line
}

// Pip is a card's suit, in its colour.
func (f *Faces) Pip(card engine.Card) canvas.Line {
	_, pip, suit := f.face(card)
	return suit.text.Text(pip)
}

// Values is cards without their suits: "9 9".
func (f *Faces) Values(cards engine.Cards) string {
	text := ""
	for i, card := range cards {
		if i > 0 {
			text += " "
		}
		index, _, _ := f.face(card)
		text += index
	}
	return text
}
