package picker

import (
	"slices"

	"president/engine"
)

func (p *Picker) giving() bool { return p.view.Give > 0 }

func (p *Picker) pressGiving(k Key) bool {
	switch value, isValue := k.Face(); {
	case isValue:
		return p.giveValue(value)
	case k == "left":
		p.slide(-1)
	case k == "right":
		p.slide(+1)
	case k == "up", k == "down":
		p.give(p.raised[0])
	}
	return true
}

// slide moves the newest card of the gift to the next free one, and wraps around.
func (p *Picker) slide(by int) {
	last := len(p.raised) - 1
	at := wrap(p.raised[last]+by, len(p.view.Hand))
	for slices.Contains(p.raised[:last], at) {
		at = wrap(at+by, len(p.view.Hand))
	}
	p.raised[last], p.chosen = at, max(p.chosen, 1)
}

// giveValue adds a card of a value to the gift, other than those just picked.
func (p *Picker) giveValue(value engine.Face) bool {
	kept := p.raised[len(p.raised)-min(p.chosen, len(p.raised)-1):]
	for i, card := range p.view.Hand {
		if keyValue(card) == value && !slices.Contains(kept, i) {
			p.give(i)
			return true
		}
	}
	return false
}

// give makes a card the newest of the gift. If one must make room, it is the
// strongest that the player has not picked, or else the oldest.
func (p *Picker) give(index int) {
	drop := slices.Index(p.raised, index)
	if drop < 0 {
		drop = max(0, len(p.raised)-p.chosen-1)
	}
	if drop < len(p.raised)-p.chosen {
		p.chosen++
	}
	p.raised = append(slices.Delete(p.raised, drop, drop+1), index)
}
