// Package picker decides which cards of a hand are raised as keys are pressed.
// What is raised is always a legal play or gift, so it can be sent as it is.
package picker

import (
	"slices"

	"president/engine"
)

// Picker is a choice in progress. The zero Picker has nothing to choose.
type Picker struct {
	view   engine.View
	plays  []engine.Play // the legal ones, without the pass
	play   int           // index into plays, or lowered
	gift   []int         // indexes into the hand, the one chosen last at the end
	chosen int           // how many of those the player has picked
}

// New raises the smallest legal play, or in the swap the weakest cards.
func New(view engine.View) Picker {
	p := Picker{view: view, plays: slices.DeleteFunc(slices.Clone(view.Legal), engine.Play.IsPass)}
	for i := range view.Give {
		p.gift = append(p.gift, i)
	}
	return p
}

// Play is the raised play, or the pass if there is none.
func (p *Picker) Play() engine.Play {
	if len(p.plays) == 0 || p.play == lowered {
		return engine.Play{}
	}
	return p.plays[p.play]
}

// Cards is the raised cards, weakest first.
func (p *Picker) Cards() engine.Cards {
	if len(p.plays) > 0 {
		return p.view.Cards(p.Play())
	}
	var cards engine.Cards
	for _, i := range slices.Sorted(slices.Values(p.gift)) {
		cards = append(cards, p.view.Hand[i])
	}
	return cards
}

// Flight is the raised cards if they fly, else the smallest flight, else nil.
func (p *Picker) Flight() engine.Cards {
	at := slices.IndexFunc(p.plays, p.view.Flies)
	if at < 0 {
		return nil
	}
	if p.view.Flies(p.Play()) {
		at = p.play
	}
	return p.view.Cards(p.plays[at])
}

// Raised reports for each card of the hand whether it is raised.
func (p *Picker) Raised() []bool {
	raised := make([]bool, len(p.view.Hand))
	for _, i := range p.gift {
		raised[i] = true
	}
	if len(p.plays) > 0 {
		for _, i := range p.indexes(p.Cards()) {
			raised[i] = true
		}
	}
	return raised
}

// Moving is the card of a gift that Step moves, if there are several.
func (p *Picker) Moving() (index int, ok bool) {
	if len(p.gift) < 2 {
		return 0, false
	}
	return p.gift[len(p.gift)-1], true
}

// Useless reports whether there is a move to make and card can be no part of it.
func (p *Picker) Useless(card engine.Card) bool {
	value := p.view.Rules.ValueOf(card)
	return len(p.view.Legal) > 0 &&
		!slices.ContainsFunc(p.plays, func(play engine.Play) bool { return play.Hand().Count(value) > 0 })
}

// Step goes to the next (+1) or previous (-1) legal play, or slides a card of
// the gift to the next free one. Both wrap around.
func (p *Picker) Step(by int) {
	if p.play == lowered {
		p.play = 0
	} else if len(p.plays) > 0 {
		p.play = wrap(p.play+by, len(p.plays))
	}
	if len(p.gift) > 0 {
		last := len(p.gift) - 1
		at := wrap(p.gift[last]+by, len(p.view.Hand))
		for slices.Contains(p.gift[:last], at) {
			at = wrap(at+by, len(p.view.Hand))
		}
		p.gift[last], p.chosen = at, max(p.chosen, 1)
	}
}

// Resize goes to the next larger (+1) or smaller (-1) play of the raised value
// and wild jokers. In the swap it changes which card Step moves.
func (p *Picker) Resize(by int) {
	if len(p.gift) > 0 {
		p.give(p.gift[0])
	}
	raised := p.Play()
	p.cycle(by, func(play engine.Play) bool { return play.Value == raised.Value && play.Wild == raised.Wild })
}

// Pair raises two of the raised value, if that is legal.
func (p *Picker) Pair() {
	value := p.Play().Value
	p.first(func(play engine.Play) bool { return play.Value == value && play.Count == 2 })
}

// Type raises a value, and reports whether it could. On a lead it raises the
// whole set, and one fewer each time again. engine.Joker stands for any joker.
func (p *Picker) Type(value engine.Value) bool {
	if len(p.gift) > 0 {
		return p.giveValue(value)
	}
	raised := p.Play()
	ofValue := func(play engine.Play) bool { return min(play.Value, engine.Joker) == value }
	switch {
	case value == engine.Joker && p.view.Rules.Jokers == engine.WildJokers:
		return p.spend()
	case ofValue(raised) && !p.view.Trick.Open():
		return p.cycle(-1, func(play engine.Play) bool { return ofValue(play) && play.Wild <= raised.Wild })
	case ofValue(raised):
		return p.cycle(+1, ofValue)
	}
	if !p.first(ofValue) {
		return false
	}
	for i, play := range p.plays {
		if !p.view.Trick.Open() && play.Value == p.Play().Value && play.Wild == p.Play().Wild {
			p.play = i
		}
	}
	return true
}

// Point is Type for the card at an index of the hand, and prefers that very card.
func (p *Picker) Point(index int) bool {
	if len(p.gift) > 0 {
		p.give(index)
		return true
	}
	card := p.view.Hand[index]
	if card.IsJoker() && p.view.Rules.Jokers == engine.TrumpJokers {
		return p.cycle(+1, func(play engine.Play) bool { return play.Value == card.Value() })
	}
	return p.Type(min(card.Value(), engine.Joker))
}

// first raises the smallest matching play.
func (p *Picker) first(matches func(engine.Play) bool) bool {
	at := slices.IndexFunc(p.plays, matches)
	if at >= 0 {
		p.play = at
	}
	return at >= 0
}

// cycle raises the nearest matching play in a direction, the raised one last.
func (p *Picker) cycle(by int, matches func(engine.Play) bool) bool {
	for i := range p.plays {
		if at := wrap(p.play+(i+1)*by, len(p.plays)); matches(p.plays[at]) {
			p.play = at
			return true
		}
	}
	return false
}

// giveValue adds a card of a value to the gift, other than those just picked.
func (p *Picker) giveValue(value engine.Value) bool {
	kept := p.gift[len(p.gift)-min(p.chosen, len(p.gift)-1):]
	for i, card := range p.view.Hand {
		if min(card.Value(), engine.Joker) == value && !slices.Contains(kept, i) {
			p.give(i)
			return true
		}
	}
	return false
}

// give makes a card the newest of the gift. If one must make room, it is the
// strongest that the player has not picked, or else the oldest.
func (p *Picker) give(index int) {
	drop := slices.Index(p.gift, index)
	if drop < 0 {
		drop = max(0, len(p.gift)-p.chosen-1)
	}
	if drop < len(p.gift)-p.chosen {
		p.chosen++
	}
	p.gift = append(slices.Delete(p.gift, drop, drop+1), index)
}

func wrap(i, n int) int { return (i%n + n) % n }
