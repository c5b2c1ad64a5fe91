package protocol

import (
	"fmt"
	"slices"
	"strings"

	"president/engine"
)

// named is a card as a command names it: exactly, or by its value alone.
type named struct {
	card  engine.Card // unless exact, the weakest of its value
	exact bool
}

// valueWords is every way to write a value alone.
var valueWords = map[string]engine.Value{
	"3": engine.Three, "4": engine.Four, "5": engine.Five, "6": engine.Six,
	"7": engine.Seven, "8": engine.Eight, "9": engine.Nine, "2": engine.Two,
	"10": engine.Ten, "t": engine.Ten,
	"j": engine.Jack, "jack": engine.Jack,
	"q": engine.Queen, "queen": engine.Queen,
	"k": engine.King, "king": engine.King,
	"a": engine.Ace, "ace": engine.Ace,
	"x": engine.Joker, "joker": engine.Joker,
}

// spokenJokers lets a player write the jokers as the text mode says them.
var spokenJokers = strings.NewReplacer("colour joker", "xr", "color joker", "xr", "black joker", "xb")

func parseCards(text string) ([]named, error) {
	text = strings.Join(strings.Fields(strings.ReplaceAll(strings.ToLower(text), ",", " ")), " ")
	var cards []named
	for word := range strings.FieldsSeq(spokenJokers.Replace(text)) {
		card, err := parseCard(word)
		if err != nil {
			return nil, err
		}
		cards = append(cards, card)
	}
	return cards, nil
}

func parseCard(word string) (named, error) {
	if value, ok := valueWords[word]; ok {
		return named{card: engine.NewCard(value, engine.Clubs)}, nil
	}
	spelt := word
	if suit, ok := strings.CutPrefix(word, "t"); ok {
		spelt = "10" + suit
	}
	card, err := engine.ParseCard(spelt)
	if err != nil {
		return named{}, fmt.Errorf("%w %.20q: name each card, as in 9 9, 9H 9S, Q or joker", engine.ErrNoSuchCard, word)
	}
	return named{card: card, exact: true}, nil
}

func (n named) matches(c engine.Card) bool {
	switch {
	case n.exact:
		return c == n.card
	case n.card.IsJoker():
		return c.IsJoker()
	}
	return c.Value() == n.card.Value()
}

func (n named) String() string {
	if n.exact {
		return n.card.String()
	}
	return n.card.Value().String()
}

// Cards finds the cards of a move in a hand, weakest first. A pass has none. A value
// alone takes the weakest card that fits, of those not asked for by name.
func (c Command) Cards(hand engine.Cards) (engine.Cards, error) {
	rest := slices.Sorted(slices.Values(hand))
	var cards engine.Cards
	for _, exact := range []bool{true, false} {
		for _, n := range c.named {
			if n.exact != exact {
				continue
			}
			i := slices.IndexFunc(rest, n.matches)
			switch {
			case i >= 0:
				cards, rest = append(cards, rest[i]), slices.Delete(rest, i, i+1)
			case slices.ContainsFunc(hand, n.matches):
				return nil, fmt.Errorf("%w: another %s", engine.ErrNotHeld, n)
			default:
				return nil, fmt.Errorf("%w: %s", engine.ErrNotHeld, n)
			}
		}
	}
	slices.Sort(cards)
	return cards, nil
}
