package sparring

import "president/engine"

// An average judges a hand by the mean height of its sets, in tenths, and
// passes sooner than let that fall.
type average struct {
	slack  int // the fall that it accepts with a full hand
	late   int // more, divided by the number of sets left
	lead   int // more for a play that is sure to take the trick
	hurry  int // more when a rival is nearly out
	perSet int // the height that each further card adds to a set
	tidy   int // off a hand's worth for each set
	joker  int // a joker's height
}

// passer passes readily, and comes in when the hand gains by it.
var passer = average{slack: -6, late: 32, lead: 10, hurry: 17, perSet: 23, tidy: 11, joker: 183}

func (average) spare(_ *engine.Rules, hand engine.Hand) engine.Value {
	if odd := (hand.AtLeast(1) - hand.AtLeast(2)).Below(engine.Eight); odd != 0 {
		return odd.Lowest()
	}
	return hand.Lowest()
}

func (a average) move(t *turn) engine.Play {
	now := a.worth(t.upright(t.hand))
	play, fall := cheapest(t.plays, func(p engine.Play) int {
		rest := t.after(p)
		if !t.Trick.Open() && countSets(rest) > 1 || !t.takes(p) {
			return now - a.worth(t.upright(rest))
		}
		if countSets(rest) == 1 {
			return -1000 // the last set follows
		}
		return now - a.worth(t.upright(rest)) - a.lead
	})
	accepted := a.slack + a.late/countSets(t.hand)
	if fewest, _ := t.rivals(); fewest <= 2 {
		accepted += a.hurry
	}
	if t.Trick.Open() && fall > accepted {
		return pass
	}
	return play
}

// worth is for a hand that is not empty. Each 2 and joker counts as a set.
func (a average) worth(hand engine.Hand) int {
	jokers, twos := hand.From(engine.Joker).Len(), hand.Count(engine.Two)
	sum, low := jokers*a.joker+twos*140, 0
	for value, n := range sets(hand.Below(engine.Two)) {
		sum += 10*int(value) + a.perSet*(n-1)
		low++
	}
	return sum/(low+twos+jokers) - a.tidy*low
}
