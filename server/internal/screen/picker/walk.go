package picker

import (
	"cmp"
	"slices"

	"president/engine"
)

// pressWalking goes from one legal play to another.
func (p *Picker) pressWalking(k Key) bool {
	raised, _ := p.Play()
	switch value, isValue := k.Value(); {
	case isValue:
		return p.raiseValue(value)
	case k == "left":
		p.cycle(p.shapes, -1, anyPlay)
	case k == "right":
		p.cycle(p.shapes, +1, anyPlay)
	case k == "down":
		p.cycle(p.shapes, -1, resized(raised))
	case k == "up":
		p.cycle(p.shapes, +1, resized(raised))
	case k == "tab":
		p.first(func(play engine.Play) bool { return play.Value == raised.Value && play.Count == 2 })
	case k == "n":
		return p.CanVary() && p.cycle(p.plays, +1, varied(raised))
	case k == "w":
		return p.raiseRun(raised)
	case k == "backspace":
		p.startByHand()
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

// shapedLike selects the plays that the arrows stop at only once: a set in any
// suits, and a run with any jokers.
func shapedLike(a engine.Play) filter {
	return func(b engine.Play) bool { return akin(a, b) && a.Count == b.Count && (a.IsRun() || a.Wild == b.Wild) }
}

func resized(a engine.Play) filter {
	return func(b engine.Play) bool { return akin(a, b) && (a.IsRun() || a.Wild == b.Wild) }
}

// varied selects a play in other suits, and a run with its jokers in other places.
func varied(a engine.Play) filter {
	return func(b engine.Play) bool {
		return a.IsRun() == b.IsRun() && a.Count == b.Count && a.Wild == b.Wild &&
			(a.Value == b.Value || a.IsRun() && a.CardSet() == b.CardSet())
	}
}

// CanVary reports whether the raised play can be made in another way.
func (p *Picker) CanVary() bool { return p.hasOther(varied) }

// CanResize reports whether the raised play can be made with more or fewer cards.
func (p *Picker) CanResize() bool {
	return p.hasOther(func(a engine.Play) filter {
		sized := resized(a)
		return func(b engine.Play) bool { return sized(b) && a.Count != b.Count }
	})
}

// CanRun reports whether a run can be played.
func (p *Picker) CanRun() bool { return slices.ContainsFunc(p.shapes, engine.Play.IsRun) }

func (p *Picker) hasOther(like func(engine.Play) filter) bool {
	raised, legal := p.Play()
	matches := like(raised)
	return legal && slices.ContainsFunc(p.plays, func(play engine.Play) bool { return play != raised && matches(play) })
}

// raiseValue raises a set of a value, or else a run with it. On a lead it raises the
// whole set, and one fewer each time again. On an answer each time raises the next way.
func (p *Picker) raiseValue(value engine.Value) bool {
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
	starting := func(play engine.Play) bool {
		return holding(play) && p.view.Trick.Weakest(play) == p.view.Trick.Strength(value)
	}
	return p.first(starting) || p.first(holding)
}

// raiseRun raises the longest of the runs that hold the raised value and spend the
// fewest jokers. From a run it goes to the next.
func (p *Picker) raiseRun(raised engine.Play) bool {
	if raised.IsRun() {
		return p.cycle(p.shapes, +1, engine.Play.IsRun)
	}
	runs := slices.DeleteFunc(slices.Clone(p.shapes), func(play engine.Play) bool { return !play.IsRun() })
	if len(runs) == 0 {
		return false
	}
	lacks := func(play engine.Play) int {
		if p.touched && play.Hand().Count(raised.Value) == 0 {
			return 1
		}
		return 0
	}
	p.raise(p.view.Cards(slices.MinFunc(runs, func(a, b engine.Play) int {
		return cmp.Or(lacks(a)-lacks(b), cmp.Compare(a.Wild, b.Wild), cmp.Compare(b.Count, a.Count))
	})))
	return true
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
