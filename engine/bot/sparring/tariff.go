package sparring

import "president/engine"

// A tariff prices each play, ten to a step of height, and makes the cheapest if
// it can afford it.
type tariff struct {
	perCard  int // off for each card shed
	split    int // for each set broken
	prize    int // for each 2 or joker
	wild     int // more for a joker that stands for another card
	budget   int // what an answer may cost
	thrift   int // off the budget for each set below the ace, and onto it for each prize
	alarm    int // onto the budget when a rival is nearly out
	lastWord int // onto the budget when any answer takes the trick
	closing  int // off a sure play that leaves only prizes and one set
	pairBond int // the steps of height that it gives up in the swap to keep a set whole
	shed     int // off an answer for each card on the pile beyond the first
}

// keeper never breaks a set by choice. Its 2s and jokers do not count as sets.
var keeper = tariff{
	perCard: 4, split: 10_000, prize: 82, wild: 40, budget: 234, thrift: 17,
	alarm: 65, lastWord: 117, closing: 192, pairBond: 14, shed: 7,
}

func (f tariff) spare(_ *engine.Rules, hand engine.Hand) engine.Value {
	best, least := hand.Lowest(), 1000
	for value, n := range sets(hand) {
		if cost := int(value) + f.pairBond*(n-1); cost < least && value < engine.Ace {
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
	if t.Trick.Open() {
		cost -= f.shed * (int(t.Trick.Top.Count) - 1)
	}
	if countSets(t.upright(t.after(play)).Below(engine.Two)) <= 1 && t.takes(play) {
		cost -= f.closing
	}
	if fewest, _ := t.rivals(); !t.Trick.Open() && fewest <= 2 && int(play.Count) == fewest {
		cost += f.alarm
	}
	return cost
}

func (f tariff) allowance(t *turn) int {
	mine := t.upright(t.hand)
	allowance := f.budget - f.thrift*(countSets(mine.Below(engine.Ace))-mine.From(engine.Two).Len())
	if fewest, _ := t.rivals(); fewest <= 3 {
		allowance += f.alarm
	}
	if t.lastToAct() {
		allowance += f.lastWord
	}
	return allowance
}
