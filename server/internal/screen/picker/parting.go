package picker

import (
	"slices"

	"president/engine"
)

// secondStep is the choice of the cards that go with a play. It is made as a gift is, from
// the rest of the hand: first for the next player, and then for the discard.
type secondStep struct {
	first   Picker // as it was, to go back to
	play    engine.Cards
	with    engine.Cards // chosen so far
	advised engine.Cards
	due     engine.Parting
}

// Part opens the second step for a legal play, and reports whether there is anything to choose.
// It raises the advised cards, or with none the weakest.
func (p *Picker) Part(play, advised engine.Cards) bool {
	due, spare := p.view.Parting(play), p.view.Spare(play)
	if _, legal := p.read(play); !legal || due.Len() == 0 || max(due.Give, due.Discard) == len(spare) {
		return false
	}
	p.ask(&secondStep{first: *p, play: play, advised: advised, due: due}, spare)
	return true
}

func (p *Picker) ask(step *secondStep, spare engine.Cards) {
	count := step.due.Discard
	if len(step.with) < step.due.Give {
		count = step.due.Give
	}
	*p = Picker{view: engine.View{Rules: p.view.Rules, Hand: spare, Give: count}, second: step}
	if p.Reset(); len(step.advised) == step.due.Len() {
		p.Raise(step.advised[len(step.with):][:count])
	}
}

// Parting is the play that the raised cards go with, or nil, and whether they are its gift.
func (p *Picker) Parting() (play engine.Cards, gift bool) {
	if p.second == nil {
		return nil, false
	}
	return p.second.play, len(p.second.with) < p.second.due.Give
}

// Confirm takes the raised cards of the second step. Once nothing is left to choose, it
// returns the whole move.
func (p *Picker) Confirm() (play, with engine.Cards, done bool) {
	step, spare := *p.second, engine.Cards{}
	step.with = slices.Concat(step.with, p.Cards())
	for i, card := range p.view.Hand {
		if !p.Raised(i) {
			spare = append(spare, card)
		}
	}
	switch step.due.Len() - len(step.with) {
	case 0:
	case len(spare):
		step.with = append(step.with, spare...)
	default:
		p.ask(&step, spare)
		return nil, nil, false
	}
	return step.play, step.with, true
}

// Back leaves the second step, with its play still raised.
func (p *Picker) Back() { *p = p.second.first }

// Hand is the cards to draw: those of a view from weakest to strongest, or in the second
// step those that are left to choose from.
func (p *Picker) Hand(view engine.View) engine.Cards {
	if p.second != nil {
		return p.view.Hand
	}
	return InOrder(view)
}
