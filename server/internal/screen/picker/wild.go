package picker

import (
	"slices"

	"president/engine"
)

// spend puts one more joker in the raised play: a lead grows by it, and
// otherwise it stands in for a card. After the most comes the fewest again.
func (p *Picker) spend() bool {
	raised, _ := p.Play()
	lead := !p.view.Trick.Open()
	grown := func(play engine.Play) bool { return sameRealCards(raised, play) }
	switch {
	case lead && p.first(func(play engine.Play) bool { return play.Wild > raised.Wild && grown(play) }):
		return true
	case p.first(wilder(raised)):
		return true
	case raised.Wild > 0:
		return lead && p.first(grown) || p.first(func(play engine.Play) bool { return akin(raised, play) })
	}
	return p.first(func(play engine.Play) bool { return play.Wild > 0 })
}

func sameRealCards(a, b engine.Play) bool {
	return a.Hand().Below(engine.Joker) == b.Hand().Below(engine.Joker) && a.CardSet() == b.CardSet()
}

func wilder(a engine.Play) filter {
	return func(b engine.Play) bool { return akin(a, b) && b.Wild > a.Wild }
}

// CanSpend reports whether the raised play can be made with more jokers.
func (p *Picker) CanSpend() bool { return p.hasOther(wilder) }

// JokerKeySpends reports whether x adds a joker now. Top jokers are also a value,
// which x raises until another play has been chosen.
func (p *Picker) JokerKeySpends() bool {
	alone := func(play engine.Play) bool { return play.Value == engine.Joker }
	return p.CanSpend() && (p.touched || !slices.ContainsFunc(p.plays, alone))
}
