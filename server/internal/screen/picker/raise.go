package picker

import (
	"slices"

	"president/engine"
)

// lowered is Picker.play when the pass is chosen over the legal plays.
const lowered = -1

// Raise chooses a whole play or gift at once, and reports whether it is legal.
// No cards are a pass, or a flight declined, which leaves the flight on offer.
func (p *Picker) Raise(cards engine.Cards) bool {
	if len(p.gift) > 0 {
		return p.raiseGift(cards)
	}
	want, err := p.view.Rules.PlayOf(cards)
	switch {
	case err != nil:
		return false
	case !want.IsPass():
		return p.first(func(play engine.Play) bool { return play == want })
	case slices.Contains(p.view.Legal, want):
		p.play = lowered
		return true
	}
	return p.view.Turn != p.view.Seat
}

func (p *Picker) raiseGift(cards engine.Cards) bool {
	gift := p.indexes(cards)
	if len(gift) != len(p.gift) {
		return false
	}
	p.gift, p.chosen = gift, len(gift)
	return true
}

// indexes finds cards in the hand. Two decks hold twins, so each counts once.
func (p *Picker) indexes(cards engine.Cards) []int {
	var found []int
	left := slices.Clone(cards)
	for i, card := range p.view.Hand {
		if at := slices.Index(left, card); at >= 0 {
			found, left = append(found, i), slices.Delete(left, at, at+1)
		}
	}
	return found
}
