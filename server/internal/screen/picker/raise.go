package picker

import (
	"slices"

	"president/engine"
)

// Raise chooses a whole play or gift at once, and reports whether it is legal.
// No cards are a pass, or a flight declined, which leaves the flight on offer.
func (p *Picker) Raise(cards engine.Cards) bool {
	_, legal := p.read(cards)
	switch {
	case len(p.indexes(cards)) != len(cards):
		return false
	case p.giving():
		if legal = len(cards) == p.view.Give; legal {
			p.raised, p.chosen = slices.Sorted(slices.Values(p.indexes(cards))), len(cards)
		}
	case legal:
		p.raise(cards)
	case len(cards) == 0:
		return p.view.Turn != p.view.Seat
	}
	return legal
}

func (p *Picker) raise(cards engine.Cards) {
	p.raised, p.touched, p.byHand = p.indexes(cards), true, false
	if p.view.Trick.Reversed() {
		slices.Reverse(p.raised) // as if picked from left to right
	}
}

// indexes finds cards in the hand, in their order. Two decks hold twins, so each counts once.
func (p *Picker) indexes(cards engine.Cards) []int {
	var found []int
	for _, card := range cards {
		for i, held := range p.view.Hand {
			if held == card && !slices.Contains(found, i) {
				found = append(found, i)
				break
			}
		}
	}
	return found
}

func (p *Picker) cardsAt(indexes []int) engine.Cards {
	var cards engine.Cards
	for _, i := range indexes {
		cards = append(cards, p.view.Hand[i])
	}
	return cards
}
