package sparring

import (
	"cmp"
	"slices"

	"president/engine"
)

// A bundler sorts its plays into classes, as a player sorts cards into bundles,
// and takes the best class that the stage of the round allows.
type bundler struct {
	leadBelow int // long sets from this height on wait, to win tricks with
	splitFrom int // a set of this height may be broken at any time
	middle    int // with this many low sets left, it spends prizes
	end       int // with this many, anything goes
}

// long leads its longest sets and runs first.
var long = bundler{leadBelow: 7, splitFrom: 11, middle: 3, end: 2}

// A class is how much a play disturbs the hand.
type class int

const (
	closes class = iota // takes the trick with one set left
	wholeBundle
	highPart
	onePrize
	manyPrizes
	lowPart
)

func (bundler) spare(_ *engine.Rules, hand engine.Hand) engine.Value {
	for size := 1; size <= 2; size++ {
		if short := (hand.AtLeast(size) - hand.AtLeast(size+1)).Below(engine.Queen); short != 0 {
			return short.Lowest()
		}
	}
	return hand.Lowest()
}

func (b bundler) move(t *turn) engine.Play {
	length := func(p engine.Play) int {
		if t.Trick.Open() || t.height(p) >= b.leadBelow {
			return 0
		}
		return int(p.Count)
	}
	play := slices.MinFunc(t.plays, func(p, q engine.Play) int {
		return cmp.Or(cmp.Compare(b.classOf(t, p), b.classOf(t, q)), length(q)-length(p))
	})
	if t.Trick.Open() && b.classOf(t, play) > b.allowed(t) {
		return pass
	}
	return play
}

func (b bundler) classOf(t *turn, play engine.Play) class {
	splits, prizes := t.splits(play), t.prizes(play)
	if play.IsRun() {
		splits = max(0, splits-int(play.Count)+2) // it still saves a play
	}
	switch {
	case countSets(t.after(play)) == 1 && t.takes(play):
		return closes
	case splits > 0 && (prizes > 0 || t.height(play) < b.splitFrom):
		return lowPart
	case prizes > 1 || play.Wild > 0 && play.Wild < play.Count:
		return manyPrizes
	case prizes == 1:
		return onePrize
	case splits > 0:
		return highPart
	}
	return wholeBundle
}

func (b bundler) allowed(t *turn) class {
	low := countSets(t.upright(t.hand).Below(engine.King))
	switch {
	case low <= b.end:
		return lowPart
	case low <= b.middle:
		return onePrize
	}
	return highPart
}
