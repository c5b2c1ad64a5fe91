package sparring

import "president/engine"

// A ladder counts cards, and follows the first of its rules that fits.
type ladder struct {
	release   int // spends a prize once its other sets outnumber its prizes by no more than this
	alarm     int // or on a player with this few cards
	splitFrom int // breaks sets of this height and above
	splitAt   int // and any set once it holds this few cards
	reach     int // with a full hand, climbs no further above the pile
}

// hoarder sits on its 2s and jokers until the end is in sight.
var hoarder = ladder{release: 0, alarm: 2, splitFrom: 9, splitAt: 0, reach: 12}

func (ladder) spare(_ *engine.Rules, hand engine.Hand) engine.Value {
	for value, n := range sets(hand.Below(engine.Ten)) {
		if n == 1 {
			return value
		}
	}
	return hand.Lowest()
}

func (l ladder) move(t *turn) engine.Play {
	if play, ok := t.first(func(p engine.Play) bool { return l.runsOut(t, p) }); ok {
		return play
	}
	if t.Trick.Open() {
		return l.answer(t)
	}
	return l.lead(t)
}

// runsOut reports whether a play takes the trick, and leaves at most one set that can be beaten.
func (ladder) runsOut(t *turn, play engine.Play) bool {
	rest := t.upright(t.after(play))
	if countSets(rest) > 4 || !t.takes(play) {
		return false
	}
	_, most := t.rivals()
	unseen, weak := t.upright(t.outstanding()), 0
	for value, n := range sets(rest.Below(engine.Joker)) {
		if t.Rules.Beatable(engine.Play{Value: value, Count: uint8(n)}, unseen, most) {
			weak++
		}
	}
	return weak <= 1
}

func (ladder) lead(t *turn) engine.Play {
	whole := func(p engine.Play) bool { return t.prizes(p) == 0 && t.splits(p) == 0 }
	if play, ok := t.first(func(p engine.Play) bool { return p.IsRun() && whole(p) }); ok {
		return play
	}
	if fewest, _ := t.rivals(); fewest == 1 {
		if play, ok := t.first(func(p engine.Play) bool { return p.Count > 1 && whole(p) }); ok {
			return play
		}
		lowest := t.plays[0]
		if play, ok := t.first(func(p engine.Play) bool { return p.Value != lowest.Value && whole(p) }); ok {
			return play
		}
	}
	if play, ok := t.first(whole); ok {
		return play
	}
	return t.plays[0]
}

func (l ladder) answer(t *turn) engine.Play {
	mine := t.upright(t.hand)
	pressed := t.Counts[t.Trick.Maker] > 0 && t.Counts[t.Trick.Maker] <= l.alarm
	plain := func(p engine.Play) bool {
		return t.prizes(p) == 0 && (len(t.Hand) < 9 || t.height(p)-t.height(t.Trick.Top) <= l.reach)
	}
	if play, ok := t.first(func(p engine.Play) bool { return plain(p) && t.splits(p) == 0 }); ok {
		return play
	}
	if play, ok := t.first(func(p engine.Play) bool {
		return plain(p) && (pressed || t.height(p) >= l.splitFrom || len(t.Hand) <= l.splitAt)
	}); ok {
		return play
	}
	release := l.release
	if t.Rules.FoulFinish {
		release += 2 // a prize cannot wait to be last
	}
	if pressed || countSets(mine.Below(engine.Two))-mine.From(engine.Two).Len() <= release {
		for _, most := range []int{1, 2, 4} {
			if play, ok := t.first(func(p engine.Play) bool {
				return t.prizes(p) > 0 && t.prizes(p) <= most && t.splits(p) == 0
			}); ok {
				return play
			}
		}
	}
	return pass
}

// first is the smallest play that fits.
func (t *turn) first(fits func(engine.Play) bool) (engine.Play, bool) {
	for _, play := range t.plays {
		if fits(play) {
			return play, true
		}
	}
	return pass, false
}
