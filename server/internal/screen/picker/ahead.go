package picker

import (
	"president/engine"
)

// Ahead is for choosing before the player's turn. The pile may yet change, so it offers
// all that could be led. It starts with nothing raised.
func Ahead(view engine.View) Picker {
	rules, pile := &view.Rules, view.Trick
	view.Turn, view.Trick = engine.NoSeat, engine.Trick{Revolution: pile.Revolution, JackBack: pile.JackBack}
	if hand := rules.HandOf(view.Hand); rules.SuitsMatter() {
		view.Legal = rules.TurnWithSuits(nil, hand, rules.CardSetOf(view.Hand), &view.Trick)
	} else {
		view.Legal = rules.Turn(nil, hand, &view.Trick)
	}
	p := New(view)
	p.ahead, p.pile = true, pile.Top
	p.Reset()
	return p
}

// IsAhead reports whether the picker was made by [Ahead].
func (p *Picker) IsAhead() bool { return p.ahead }

// Chosen reports whether a choice has been begun ahead of the turn.
func (p *Picker) Chosen() bool { return p.ahead && len(p.raised) > 0 }

// Continue takes up a choice made ahead at an earlier position, if its cards are still held.
func (p *Picker) Continue(earlier *Picker) {
	cards := earlier.cardsAt(earlier.raised)
	if raised := p.indexes(cards); len(raised) == len(cards) {
		p.raised, p.touched, p.byHand = raised, earlier.touched, earlier.byHand
	}
}

// raiseToMatchPile raises as many of a value as lie on the pile, which is most likely
// what the turn will call for.
func (p *Picker) raiseToMatchPile(ofValue filter) bool {
	return p.first(func(play engine.Play) bool { return ofValue(play) && play.Count == p.pile.Count })
}
