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

// The sizes. All but Tiny have an edge, and overlap in a row.
var (
	Tiny   = Size{3, 2}
	Small  = Size{5, 4}
	Normal = Size{7, 5}
	Large  = Size{9, 7}
)

// Look is how a card in a hand stands out. Each differs in more than colour.
type Look uint8

// The looks.
const (
	Resting Look = iota
	Raised       // a row above the others
	Dimmed       // lower, and an outline without paper
	Beaten       // in the shade of the pile's top play
)

// A colour is a suit's style on a card, in a sentence, on a dimmed card and under the pile.
type colour struct{ card, text, faded, beaten canvas.Style }

// JokerSign stands for a joker wherever one is drawn or named.
const JokerSign = "★"

var (
	black = colour{canvas.BlackSuit, canvas.Plain, canvas.Muted, canvas.BeatenBlack}
	red   = colour{canvas.RedSuit, canvas.RedText, canvas.RedText, canvas.BeatenRed}
	green = colour{canvas.GreenSuit, canvas.GreenText, canvas.FadedGreen, canvas.BeatenBlack}
	blue  = colour{canvas.BlueSuit, canvas.BlueText, canvas.BlueText, canvas.BeatenBlue}

	courts = [engine.ColourJoker + 1]string{engine.Jack: "♞", engine.Queen: "♛", engine.King: "♚"}

	colours = [...]colour{engine.Clubs: green, engine.Diamonds: blue, engine.Hearts: red, engine.Spades: black}
	pips    = [...]string{engine.Clubs: "♣", engine.Diamonds: "♦", engine.Hearts: "♥", engine.Spades: "♠"}
)

// Faces is a deck with the letters of one language.
type Faces struct {
	letters [engine.ColourJoker + 1]string
}

// FacesOf prints a deck.
func FacesOf(p *narrate.Printer) *Faces {
	f := &Faces{}
	for value := range f.letters {
		f.letters[value] = p.Text(engine.Face(value).Letter())
	}
	f.letters[engine.Joker], f.letters[engine.ColourJoker] = JokerSign, JokerSign
	return f
}

// Letter is a value as its cards show it.
func (f *Faces) Letter(value engine.Face) string { return f.letters[value] }

// face is what is printed on a card.
func (f *Faces) face(card engine.Card) (index, pip string, ink colour) {
	switch card {
	case engine.ColourJokerCard:
		return JokerSign, "", red
	case engine.BlackJokerCard:
		return JokerSign, "", black
	}
	suit := card.Suit()
	return f.Letter(card.Face()), pips[suit], colours[suit]
}

// draw paints one card over r, which is narrower than size if the card is partly covered.
// Its value and suit are at the left, where the next card leaves them in view.
func (f *Faces) draw(c *canvas.Canvas, r canvas.Rect, size Size, card engine.Card, look Look) {
	index, pip, suit := f.face(card)
	ink, edge := suit.card, canvas.CardEdge
	switch look {
	case Dimmed:
		ink, edge = suit.faded, canvas.Muted
	case Beaten:
		ink, edge = suit.beaten, canvas.BeatenBlack
	case Resting, Raised:
	}
	if card == engine.ColourJokerCard { // so that it differs without colour
		pip = JokerSign
	}
	if r.H == Tiny.H {
		c.Fill(r, ink, " ")
		c.Centre(r, ink.Text(index))
		c.Centre(r.Row(1), ink.Text(pip))
		return
	}

	if look == Dimmed {
		r.CutTop(1)
	}
	c.Box(r, edge)
	if look == Dimmed { // it sinks, so its lower edge is out of sight
		foot := r.Row(r.H - 1)
		c.Fill(foot, edge, "│")
		c.Fill(foot.Inset(1, 0), edge, " ")
	}
	whole := r.W == size.W
	r = r.Inset(1, 1)
	c.Put(r.X, r.Y, ink, index)
	c.Put(r.X, r.Y+1, ink, pip)
	if size.H < Normal.H || look == Dimmed {
		return
	}
	figure := courts[card.Face()]
	if card.IsJoker() {
		figure = JokerSign
	}
	switch x := r.X + 3; {
	case size != Large || r.W < 5:
		if r.W >= 3 {
			c.Put(x-1, r.Y+1, ink, figure)
		}
	case figure == "":
		c.Put(x, r.Y+2, ink, pip)
	default:
		c.Put(x, r.Y+1, ink, figure)
		c.Put(x-1, r.Y+2, ink, `(")`)
		c.Put(x-1, r.Y+3, ink, "▟█▙")
	}
	if whole {
		c.Right(r.Row(r.H-1), ink.Text(index))
		if figure == "" {
			c.Right(r.Row(r.H-2), ink.Text(pip))
		}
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

// OnPaper restyles the names of cards to look like the cards.
func OnPaper(names canvas.Line) canvas.Line {
	for i, span := range names {
		for _, suit := range colours {
			if span.Style == suit.text {
				names[i].Style = suit.card
			}
		}
	}
	return names
}
