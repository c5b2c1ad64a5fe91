package picker

import (
	"slices"

	"president/engine"
)

// pressWalking goes from one legal play to another.
func (p *Picker) pressWalking(k Key) bool {
	raised, _ := p.Play()
	switch value, isValue := k.Face(); {
	case isValue:
		return p.raiseValue(value)
	case k == "left":
		p.cycle(p.shapes, -1, anyPlay)
	case k == "right":
		p.cycle(p.shapes, +1, anyPlay)
	case k == "down":
		return p.cycle(p.plays, -1, akinTo(raised))
	case k == "up":
		return p.cycle(p.plays, +1, akinTo(raised))
	}
	return true
}

// A filter selects plays.
type filter = func(engine.Play) bool

func anyPlay(engine.Play) bool { return true }

// akin reports whether two plays are sets of one value, or runs of one suit from one value.
func akin(a, b engine.Play) bool {
	return a.Value == b.Value && a.IsRun() == b.IsRun() && (!a.IsRun() || a.Suits() == b.Suits())
}

// shapedLike selects the plays that left and right stop at only once: a set in any
// suits, and a run with any jokers.
func shapedLike(a engine.Play) filter {
	return func(b engine.Play) bool { return akin(a, b) && a.Count == b.Count && (a.IsRun() || a.Wild == b.Wild) }
}

func resized(a engine.Play) filter {
	return func(b engine.Play) bool { return akin(a, b) && (a.IsRun() || a.Wild == b.Wild) }
}

// akinTo selects a play with more or fewer cards, in other suits, or with other jokers.
func akinTo(a engine.Play) filter { return func(b engine.Play) bool { return akin(a, b) } }

// CanVary reports whether the raised value can be played in another way.
func (p *Picker) CanVary() bool { return p.hasOther(akinTo) }

func (p *Picker) hasOther(like func(engine.Play) filter) bool {
	raised, legal := p.Play()
	matches := like(raised)
	return legal && slices.ContainsFunc(p.plays, func(play engine.Play) bool { return play != raised && matches(play) })
}

// raiseValue raises a set of a value, or else a run with it. On a lead it raises the
// whole set, one fewer each time again, and then the runs from that value. On an answer
// each time raises the next way.
func (p *Picker) raiseValue(face engine.Face) bool {
	value, inPack := p.view.Rules.ValueOfFace(face)
	if !inPack {
		return false
	}
	raised, _ := p.Play()
	rules, lead := &p.view.Rules, !p.view.Trick.Open()
	ofValue := func(play engine.Play) bool {
		return !play.IsPass() && !play.IsRun() && min(play.Value, engine.Joker) == value
	}
	hasSet := slices.ContainsFunc(p.plays, ofValue)
	switch {
	case value == engine.Joker && rules.Jokers == engine.WildJokers:
		return p.spend()
	case value == engine.Joker && p.JokerKeySpends():
		return p.spend()
	case !hasSet:
		return p.raiseRunWith(value, raised)
	case p.ahead && !ofValue(raised) && p.raiseToMatchPile(ofValue):
		return true
	case lead && p.touched && (ofValue(raised) && raised.Count == 1 || p.runsFrom(value, raised)) && p.raiseNextRun(value, raised):
		return true
	case ofValue(raised) && lead:
		return p.cycle(p.shapes, -1, func(play engine.Play) bool { return ofValue(play) && play.Wild <= raised.Wild })
	case ofValue(raised) && !p.touched && (rules.SuitsMatter() || rules.MoreCards != engine.NoMoreCards):
		// The next way would spend other cards than someone who types the value expects.
	case ofValue(raised):
		return p.cycle(p.plays, +1, ofValue)
	}
	smallest := p.plays[slices.IndexFunc(p.plays, ofValue)]
	p.first(ofValue)
	for _, play := range p.shapes {
		if lead && resized(smallest)(play) {
			p.raise(p.view.Cards(play))
		}
	}
	return true
}

// raiseRunWith raises a run that starts with a value, or else holds it, and the next such each time again.
func (p *Picker) raiseRunWith(value engine.Value, raised engine.Play) bool {
	holding := func(play engine.Play) bool { return play.IsRun() && play.Hand().Count(value) > 0 }
	if p.touched && holding(raised) {
		return p.cycle(p.plays, +1, holding)
	}
	starting := func(play engine.Play) bool { return p.runsFrom(value, play) }
	return p.first(starting) || p.first(holding)
}

// raiseNextRun raises the run after the raised one, among those that start with a value.
func (p *Picker) raiseNextRun(value engine.Value, raised engine.Play) bool {
	after := -1
	if raised.IsRun() {
		after = slices.IndexFunc(p.shapes, shapedLike(raised))
	}
	for _, play := range p.shapes[after+1:] {
		if p.runsFrom(value, play) {
			p.raise(p.view.Cards(play))
			return true
		}
	}
	return false
}

func (p *Picker) runsFrom(value engine.Value, play engine.Play) bool {
	return play.IsRun() && play.Hand().Count(value) > 0 && p.view.Trick.Weakest(play) == p.view.Trick.Strength(value)
}

// first raises the smallest matching play.
func (p *Picker) first(matches filter) bool {
	at := slices.IndexFunc(p.plays, matches)
	if at >= 0 {
		p.raise(p.view.Cards(p.plays[at]))
	}
	return at >= 0
}

// cycle raises the nearest matching one of some plays in a direction, the raised one last.
func (p *Picker) cycle(plays []engine.Play, by int, matches filter) bool {
	raised, _ := p.Play()
	from := slices.Index(plays, raised)
	if from < 0 {
		from = slices.IndexFunc(plays, shapedLike(raised))
	}
	if from < 0 {
		return p.first(matches)
	}
	for i := range plays {
		if play := plays[wrap(from+(i+1)*by, len(plays))]; matches(play) {
			p.raise(p.view.Cards(play))
			return true
		}
	}
	return false
}
