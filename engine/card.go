package engine

import (
	"fmt"
	"slices"
	"strings"

	"president/engine/message"
)

// Face is what a card shows. How strong that makes it is its [Value].
type Face uint8

// The faces, which are also the values of the usual ladder. Only trump jokers differ in
// strength; under other rules both count as Joker.
const (
	Three = iota
	Four
	Five
	Six
	Seven
	Eight
	Nine
	Ten
	Jack
	Queen
	King
	Ace
	Two
	Joker
	ColourJoker
)

var faceNames = []string{"3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "joker", "colour joker"}

func (f Face) String() string { return faceNames[f] }

// Suit tells cards of one value apart, and never adds strength.
type Suit uint8

// The suits.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

const (
	suitLetters = "CDHS"
	suitCount   = 4
)

// Card is one card. [Rules.Sorted] orders cards by strength.
type Card int8

// The jokers.
const (
	BlackJokerCard  = Card(Joker * suitCount)
	ColourJokerCard = Card(ColourJoker * suitCount)
)

// errNoSuchCard reports text that names no card.
var errNoSuchCard = message.New("illegal.no-such-card")

// NewCard is the card of a face up to [Two] and a suit.
func NewCard(f Face, s Suit) Card { return Card(f)*suitCount + Card(s) }

// Face is what the card shows, with the two jokers told apart.
func (c Card) Face() Face { return Face(c / suitCount) }

// Suit is the card's suit. It means nothing for a joker.
func (c Card) Suit() Suit { return Suit(c % suitCount) }

// IsJoker reports whether c is either joker.
func (c Card) IsJoker() bool { return c >= BlackJokerCard }

// String is the card as records write it: 3C, 10H, XB, XR.
func (c Card) String() string {
	switch c {
	case BlackJokerCard:
		return "XB"
	case ColourJokerCard:
		return "XR"
	}
	return c.Face().String() + string(suitLetters[c.Suit()])
}

// ParseCard reads a card as records write it, in any letter case.
func ParseCard(text string) (Card, error) {
	name := strings.ToUpper(strings.TrimSpace(text))
	switch name {
	case "XB":
		return BlackJokerCard, nil
	case "XR":
		return ColourJokerCard, nil
	}
	if last := len(name) - 1; last > 0 {
		value := slices.Index(faceNames[:Joker], name[:last])
		suit := strings.IndexByte(suitLetters, name[last])
		if value >= 0 && suit >= 0 {
			return NewCard(Face(value), Suit(suit)), nil
		}
	}
	return 0, errNoSuchCard.In("typed").Text("typed", fmt.Sprintf("%.20q", text))
}

// MarshalText implements [encoding.TextMarshaler].
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Card) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCard(string(text))
	return err
}
