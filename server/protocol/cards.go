package protocol

import (
	"fmt"
	"slices"
	"strings"

	"president/engine"
	"president/engine/message"
)

// ErrNotHeld refuses a command that names a card which is not in the hand.
var ErrNotHeld = message.New("input.not-held")

// named is a card as a command names it: exactly, or by its value alone.
type named struct {
	card  engine.Card // unless exact, the weakest of its value
	exact bool
}

// valueWords is every way to write a value alone.
var valueWords = map[string]engine.Face{
	"3": engine.Three, "4": engine.Four, "5": engine.Five, "6": engine.Six,
	"7": engine.Seven, "8": engine.Eight, "9": engine.Nine, "2": engine.Two,
	"10": engine.Ten, "t": engine.Ten,
	"j": engine.Jack, "jack": engine.Jack,
	"q": engine.Queen, "queen": engine.Queen,
	"k": engine.King, "king": engine.King,
	"a": engine.Ace, "ace": engine.Ace,
	"x": engine.Joker, "joker": engine.Joker,
}

// spoken lets a player write cards as the text mode says them.
var spoken = strings.NewReplacer("colour joker", "xr", "color joker", "xr", "black joker", "xb",
	" of clubs", "c", " of diamonds", "d", " of hearts", "h", " of spades", "s")

func parseCards(text string) ([]named, error) {
	text = strings.Join(strings.Fields(strings.ReplaceAll(strings.ToLower(text), ",", " ")), " ")
	var cards []named
	for word := range strings.FieldsSeq(spoken.Replace(text)) {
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
	if value, ok := valueWords[word[:len(word)-1]]; ok && value != engine.Joker {
		spelt = value.String() + word[len(word)-1:]
	}
	card, err := engine.ParseCard(spelt)
	if err != nil {
		return named{}, message.New("input.no-card").Text("typed", fmt.Sprintf("%.20q", word))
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
	return c.Face() == n.card.Face()
}

func (n named) lacksSuit() bool { return !n.exact && !n.card.IsJoker() }

func (n named) String() string {
	if n.exact {
		return n.card.String()
	}
	return n.card.Face().String()
}

// Cards finds the cards of a move in a hand, weakest first. A pass has none. A value
// alone takes the weakest card that fits, of those not asked for by name.
func (c Command) Cards(hand engine.Cards) (engine.Cards, error) {
	cards, err := c.find(hand)
	return slices.Sorted(slices.Values(cards)), err
}

// find is [Command.Cards] in the order typed.
func (c Command) find(hand engine.Cards) (engine.Cards, error) {
	rest := slices.Sorted(slices.Values(hand))
	cards := make(engine.Cards, len(c.named))
	for _, exact := range []bool{true, false} {
		for at, n := range c.named {
			if n.exact != exact {
				continue
			}
			i := slices.IndexFunc(rest, n.matches)
			switch {
			case i >= 0:
				cards[at] = rest[i]
				rest = slices.Delete(rest, i, i+1)
			case slices.ContainsFunc(hand, n.matches):
				return nil, ErrNotHeld.In("another").With("card", engine.Typed(n.String()))
			default:
				return nil, ErrNotHeld.With("card", engine.Typed(n.String()))
			}
		}
	}
	return cards, nil
}
