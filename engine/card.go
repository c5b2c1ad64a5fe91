package engine

import (
	"fmt"
	"slices"
	"strings"

	"president/engine/message"
)

// Value is a card's strength (2.1).
type Value uint8

// The values, weakest first. Only trump jokers differ in strength; under other
// rules both count as Joker.
const (
	Three Value = iota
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

var valueNames = []string{"3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "joker", "colour joker"}

func (v Value) String() string { return valueNames[v] }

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

// Card is one card. Cards sort by strength.
type Card int8

// The jokers.
const (
	BlackJokerCard  = Card(Joker * suitCount)
	ColourJokerCard = Card(ColourJoker * suitCount)
)

// errNoSuchCard reports text that names no card.
var errNoSuchCard = message.New("illegal.no-such-card")

// NewCard is the card of a value up to [Two] and a suit.
func NewCard(v Value, s Suit) Card { return Card(v)*suitCount + Card(s) }

// Value is the card's value, with the two jokers told apart.
func (c Card) Value() Value { return Value(c / suitCount) }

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
	return c.Value().String() + string(suitLetters[c.Suit()])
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
		value := slices.Index(valueNames[:Joker], name[:last])
		suit := strings.IndexByte(suitLetters, name[last])
		if value >= 0 && suit >= 0 {
			return NewCard(Value(value), Suit(suit)), nil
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
