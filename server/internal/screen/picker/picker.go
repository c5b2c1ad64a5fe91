// Package picker decides which cards of a hand are raised. The arrows reach every legal
// play, and a value's key is a short cut. Only clicks, which pick cards one by one where
// suits matter, can raise cards that are no legal play.
package picker

import (
	"slices"

	"president/engine"
)

// Picker is a choice in progress. The zero Picker has nothing to choose.
type Picker struct {
	view   engine.View   // with its hand as it is drawn
	plays  []engine.Play // the legal ones, without the pass
	shapes []engine.Play // the first of those of each shape
	raised []int         // indexes into the hand, the one chosen last at the end

	touched bool // the ready-made choice has been changed
	byHand  bool // cards are being picked one by one
	chosen  int  // how many cards of a gift the player has picked

	second *secondStep // nil unless the cards that go with a play are being chosen

	ahead bool        // the turn is yet to come, and the plays are all that could be led
	pile  engine.Play // what lies on the table meanwhile
}

// New raises what the clock would play or give, or else the smallest flight.
func New(view engine.View) Picker {
	p := Picker{view: view, plays: slices.DeleteFunc(slices.Clone(view.Legal), engine.Play.IsPass)}
	p.view.Hand = InOrder(view)
	for _, play := range p.plays {
		if !slices.ContainsFunc(p.shapes, shapedLike(play)) {
			p.shapes = append(p.shapes, play)
		}
	}
	p.Reset()
	return p
}

// Reset goes back to the ready-made choice.
func (p *Picker) Reset() {
	p.raised = p.indexes(p.view.Smallest())
	if p.view.Turn != p.view.Seat && !p.ahead {
		p.first(func(play engine.Play) bool { return !p.view.FinishesFoul(play) })
	}
	p.touched, p.byHand, p.chosen = false, false, 0
}

// InOrder is the hand from weakest to strongest, in the order now in force.
func InOrder(view engine.View) engine.Cards {
	if !view.Trick.Reversed() {
		return view.Hand
	}
	hand := slices.Clone(view.Hand)
	slices.SortStableFunc(hand, func(a, b engine.Card) int {
		return int(view.Rules.ValueOf(a).Mirror()) - int(view.Rules.ValueOf(b).Mirror())
	})
	return hand
}

// Cards is the raised cards: a run in its written order, and any others as they lie.
func (p *Picker) Cards() engine.Cards {
	picked := p.cardsAt(p.raised)
	if p.view.Trick.Reversed() { // a run picked from left to right falls
		rising := slices.Clone(picked)
		slices.Reverse(rising)
		if run, legal := p.read(rising); legal && run.IsRun() {
			return rising
		}
	}
	picked = p.view.Arrange(picked)
	if play, _ := p.read(picked); play.IsRun() {
		return picked
	}
	inOrder := slices.Clone(p.raised)
	slices.Sort(inOrder)
	return p.cardsAt(inOrder)
}

// Play is what the raised cards make, and whether that is legal. No cards are the pass.
func (p *Picker) Play() (play engine.Play, legal bool) { return p.read(p.Cards()) }

func (p *Picker) read(cards engine.Cards) (play engine.Play, legal bool) {
	play, err := p.view.Rules.PlayOn(p.view.Trick, cards)
	return play, err == nil && slices.Contains(p.view.Legal, play)
}

// Flight is the raised cards if they fly, else the smallest flight, else nil.
func (p *Picker) Flight() engine.Cards {
	at := slices.IndexFunc(p.plays, p.view.Flies)
	if at < 0 {
		return nil
	}
	if play, legal := p.Play(); legal && p.view.Flies(play) {
		return p.Cards()
	}
	return p.view.Cards(p.plays[at])
}

// FinishesFoul reports whether cards are a legal play that would be a foul finish.
func (p *Picker) FinishesFoul(cards engine.Cards) bool {
	play, legal := p.read(cards)
	return legal && p.view.FinishesFoul(play)
}

// PassesToAvoidFoul reports whether nothing is raised, since the only play is a foul finish.
func (p *Picker) PassesToAvoidFoul() bool {
	return len(p.raised) == 0 && len(p.plays) > 0 && p.view.Turn == p.view.Seat && len(p.view.Smallest()) == 0
}

// Raised reports whether the card at an index of [InOrder] is raised.
func (p *Picker) Raised(index int) bool { return slices.Contains(p.raised, index) }

// Cursor is the card that the arrows are at, when giving several.
func (p *Picker) Cursor() (index int, ok bool) {
	if p.view.Give > 1 {
		return p.raised[len(p.raised)-1], true
	}
	return 0, false
}

// Useless reports whether there is a move to make and card can be no part of it.
func (p *Picker) Useless(card engine.Card) bool {
	return len(p.view.Legal) > 0 && !p.ahead && !p.completes(engine.Cards{card})
}

// completes reports whether cards are all or part of a legal play.
func (p *Picker) completes(cards engine.Cards) bool {
	values, suits := p.view.Rules.HandOf(cards), engine.CardSet{}
	if p.view.Rules.SuitsMatter() {
		suits = p.view.Rules.CardSetOf(cards)
	}
	return slices.ContainsFunc(p.plays, func(play engine.Play) bool {
		return suits.Without(play.CardSet()) == engine.CardSet{} && holds(play.Hand(), values)
	})
}

func holds(whole, part engine.Hand) bool {
	for part != 0 {
		value := part.Lowest()
		if whole.Count(value) < part.Count(value) {
			return false
		}
		part -= engine.Some(part.Count(value), value)
	}
	return true
}

func wrap(i, n int) int { return (i%n + n) % n }
