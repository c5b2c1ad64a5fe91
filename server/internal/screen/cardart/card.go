// Package cardart draws playing cards: alone, in a row, or named in a sentence.
package cardart

import (
	"president/engine"
	"president/server/internal/screen/canvas"
)

// Size is how large cards are drawn.
type Size struct{ W, H int }

// The sizes. A Tiny card has no border, and narrows to make a long hand fit.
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
	Dimmed       // faint, with a broken border
)

// A colour is a suit's style on a card, on a tiny card and in a sentence.
type colour struct{ card, tiny, text canvas.Style }

var (
	black = colour{canvas.BlackSuit, canvas.TinyBlack, canvas.Plain}
	red   = colour{canvas.RedSuit, canvas.TinyRed, canvas.RedText}
	green = colour{canvas.GreenSuit, canvas.TinyGreen, canvas.GreenText}
	blue  = colour{canvas.BlueSuit, canvas.TinyBlue, canvas.BlueText}

	colours = [...]colour{engine.Clubs: green, engine.Diamonds: blue, engine.Hearts: red, engine.Spades: black}
	pips    = [...]string{engine.Clubs: "♣", engine.Diamonds: "♦", engine.Hearts: "♥", engine.Spades: "♠"}
)

// face is what is printed on a card.
func face(card engine.Card) (index, pip string, ink colour) {
	switch card {
	case engine.ColourJokerCard:
		return "JKR", "★", red
	case engine.BlackJokerCard:
		return "JKR", "☆", black
	}
	suit := card.Suit()
	return card.Value().String(), pips[suit], colours[suit]
}

func styles(suit colour, look Look) (ink, edge canvas.Style) {
	switch look {
	case Dimmed:
		return canvas.Muted, canvas.Muted
	case Raised:
		return suit.card, canvas.RaisedEdge
	default:
		return suit.card, canvas.CardEdge
	}
}

// draw paints one card over r.
func draw(c *canvas.Canvas, r canvas.Rect, card engine.Card, look Look) {
	index, pip, suit := face(card)
	ink, edge := styles(suit, look)
	if r.H == Tiny.H {
		if len(index) > r.W {
			index = "X" // the joker's key
		}
		if look == Dimmed {
			pip = "·"
		} else {
			ink = suit.tiny
		}
		c.Fill(r, ink, " ")
		c.Centre(r.Row(0), ink.Text(index))
		c.Centre(r.Row(1), ink.Text(pip))
		return
	}

	border := canvas.Solid
	if look == Dimmed {
		border = canvas.Dashed
	}
	c.Box(r, border, edge)
	inside := r.Inset(1, 1)
	c.Left(inside.Row(0), ink.Text(index))
	c.Centre(inside.Row(1), ink.Text(pip))
	c.Right(inside.Row(2), ink.Text(index))
}

// Names is cards as they read in a sentence: "9♥ 9♠".
func Names(cards engine.Cards) canvas.Line {
	var line canvas.Line
	for i, card := range cards {
		if i > 0 {
			line = line.Add(canvas.Plain, " ")
		}
		index, pip, suit := face(card)
		line = line.Add(suit.text, index+pip)
	}
	return line
}

// Pip is a card's suit, in its colour.
func Pip(card engine.Card) canvas.Line {
	_, pip, suit := face(card)
	return suit.text.Text(pip)
}

// Values is cards without their suits: "9 9".
func Values(cards engine.Cards) string {
	text := ""
	for i, card := range cards {
		if i > 0 {
			text += " "
		}
		index, _, _ := face(card)
		text += index
	}
	return text
}
