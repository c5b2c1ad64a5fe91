package picker

import (
	"slices"

	"president/engine"
)

// spend puts one more wild joker in the raised play: a lead grows by it, and
// otherwise it stands in for a card. After the most comes the fewest again.
func (p *Picker) spend() bool {
	raised, lead := p.Play(), !p.view.Trick.Open()
	more := func(play engine.Play) bool { return play.Value == raised.Value && play.Wild > raised.Wild }
	grown := func(play engine.Play) bool {
		return play.Value == raised.Value && play.Count-play.Wild == raised.Count-raised.Wild
	}
	switch {
	case lead && p.first(func(play engine.Play) bool { return more(play) && grown(play) }):
		return true
	case p.first(more):
		return true
	case raised.Wild > 0:
		return lead && p.first(grown) || p.first(func(play engine.Play) bool { return play.Value == raised.Value })
	}
	return p.first(func(play engine.Play) bool { return play.Wild > 0 })
}

// CanSpend reports whether the raised value can be played with more wild jokers.
func (p *Picker) CanSpend() bool {
	raised := p.Play()
	return slices.ContainsFunc(p.plays, func(play engine.Play) bool { return play.Value == raised.Value && play.Wild > raised.Wild })
}
