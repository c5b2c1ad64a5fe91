package sparring

import "president/engine"

// A tariff prices each play, ten to a step of height, and makes the cheapest if
// it can afford it. It remembers no cards.
type tariff struct {
	perCard  int // off for each card shed
	split    int // for each set broken
	prize    int // for each 2 or joker
	wild     int // more for a joker that stands for another card
	budget   int // what an answer may cost
	thrift   int // off the budget for each set in hand
	alarm    int // onto the budget when a rival is nearly out
	lastWord int // onto the budget when any answer takes the trick
	closing  int // off a high play that leaves one set
}

// keeper never breaks a set by choice. Its 2s and jokers do not count as sets.
var keeper = tariff{perCard: 8, split: 10_000, prize: 49, wild: 65, budget: 224, thrift: 9, alarm: 69, lastWord: 49, closing: 56}

func (tariff) spare(_ *engine.Rules, hand engine.Hand) engine.Value {
	best, least := hand.Lowest(), 1000
	for value, n := range sets(hand) {
		if cost := int(value) + 8*(n-1); cost < least && value < engine.Ace {
			best, least = value, cost
		}
	}
	return best
}

func (f tariff) move(t *turn) engine.Play {
	play, cost := cheapest(t.plays, func(p engine.Play) int { return f.price(t, p) })
	if t.Trick.Open() && cost > f.allowance(t) {
		return pass
	}
	return play
}

func (f tariff) price(t *turn, play engine.Play) int {
	cost := 10*t.height(play) - f.perCard*int(play.Count) +
		f.split*t.splits(play) + f.prize*t.prizes(play) + f.wild*int(play.Wild)
	if play.IsRun() {
		cost -= 10 * int(play.Count)
	}
	if countSets(t.after(play)) == 1 && (t.height(play) >= int(engine.Ace) || t.Rules.Clears(t.Trick, play)) {
		cost -= f.closing
	}
	if fewest, _ := t.rivals(); !t.Trick.Open() && fewest <= 2 && int(play.Count) == fewest {
		cost += f.alarm
	}
	return cost
}

func (f tariff) allowance(t *turn) int {
	allowance := f.budget - f.thrift*countSets(t.hand)
	if fewest, _ := t.rivals(); fewest <= 3 {
		allowance += f.alarm
	}
	if t.lastToAct() {
		allowance += f.lastWord
	}
	return allowance
}
