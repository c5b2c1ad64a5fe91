package engine

import (
	"cmp"
	"slices"
)

// twin is sections 5, 6.1, 10 and 11 written the slow and obvious way, over real cards
// and real lists. It shares no logic with Position. This file has what cards are
// and which may be played; twinmove_test.go has what a move does.
type twin struct {
	rules  Rules
	ladder []Face // weakest first; here a value is an index into it, or a joker
	ranked bool
	hands  []Cards
	places []Rank // by seat

	pile       []reading // the plays of this trick
	toAct      []Seat    // before a lead, the leader
	passed     []Seat
	revolution bool
	jackBack   bool
	lock       []Suit
	mustMatch  bool
	mustHold   Cards // the card that the lead must have, if any
}

// reading is cards and what they count as. No cards are a pass.
type reading struct {
	Move
	low, high Value // they differ in a run
	wild      int
}

func (p reading) isRun() bool { return p.low != p.high }

func (p reading) isSetOf(v Value) bool { return p.low == v && p.high == v }

func (p reading) through(v Value) bool { return p.low <= v && v <= p.high }

func (p reading) matches(top reading) bool {
	return !top.isRun() && p.isSetOf(top.low) && len(p.Cards) == len(top.Cards)
}

func withoutJokers(cards Cards) Cards { return slices.DeleteFunc(slices.Clone(cards), Card.IsJoker) }

// suits is sorted, and leaves out jokers that have none (10.9).
func (p reading) suits() []Suit {
	var suits []Suit
	for _, c := range withoutJokers(p.Cards) {
		suits = append(suits, c.Suit())
	}
	if p.isRun() {
		return slices.Repeat(suits[:1], len(p.Cards))
	}
	slices.Sort(suits)
	return suits
}

// remove takes each of some from all, and reports whether they were there.
func remove[S ~[]E, E comparable](all, some S) (S, bool) {
	for _, e := range some {
		i := slices.Index(all, e)
		if i < 0 {
			return nil, false
		}
		all = slices.Concat(all[:i], all[i+1:])
	}
	return all, true
}

func (w *twin) isTrump(p reading) bool { return p.low >= Joker && w.rules.Jokers == TrumpJokers }

func (w *twin) jokersJoin() bool { return w.rules.Jokers == WildJokers || w.rules.Jokers == TopJokers }

func (w *twin) strength(v Value) int {
	if w.revolution != w.jackBack && v <= w.last() {
		return int(w.last() - v)
	}
	return int(v)
}

func (w *twin) weakest(p reading) int { return min(w.strength(p.low), w.strength(p.high)) }

func (w *twin) strongest(p reading) int { return max(w.strength(p.low), w.strength(p.high)) }

// two is the value that has the powers of the 2 now (10.7).
func (w *twin) two() Value {
	if w.revolution != w.jackBack {
		return 0
	}
	return w.last()
}

func (w *twin) last() Value { return Value(len(w.ladder) - 1) }

func (w *twin) value(c Card) Value {
	if c.IsJoker() {
		return Value(c.Face())
	}
	return Value(slices.Index(w.ladder, c.Face()))
}

// has is how many of a face a play has (11.6).
func (w *twin) has(p reading, f Face) int {
	switch i := slices.Index(w.ladder, f); {
	case i < 0 || len(p.Cards) == 0 || !p.through(Value(i)):
		return 0
	case p.isRun():
		return 1
	}
	return len(p.Cards)
}

func (w *twin) top() reading { return w.pile[len(w.pile)-1] }

func (w *twin) read(move Move) (reading, bool) {
	if set, ok := w.readSet(move); ok {
		return set, true
	}
	return w.readRun(move)
}

func (w *twin) readSet(move Move) (reading, bool) {
	natural, count := withoutJokers(move.Cards), len(move.Cards)
	jokers := count - len(natural)
	as := func(v Value, wild int) reading { return reading{move, v, v, wild} }
	switch {
	case count == 0, count > 4*w.rules.Decks && w.rules.Jokers != TopJokers:
		return reading{}, false
	case len(natural) > 0:
		mixed := slices.ContainsFunc(natural, func(c Card) bool { return c.Face() != natural[0].Face() })
		return as(w.value(natural[0]), jokers), !mixed && (jokers == 0 || w.jokersJoin())
	case w.rules.Jokers == TrumpJokers:
		return as(w.value(move.Cards[0]), 0), count == 1
	case w.rules.Jokers == WildJokers:
		return as(w.two(), jokers), true
	}
	return as(Joker, 0), true
}

func (w *twin) readRun(move Move) (reading, bool) {
	natural, count := withoutJokers(move.Cards), len(move.Cards)
	if w.rules.Runs == NoRuns || count < 3 || len(natural) < 2 || len(natural) < count && !w.jokersJoin() {
		return reading{}, false
	}
	for low := Value(0); int(low)+count <= len(w.ladder); low++ {
		fits := true
		for i, c := range move.Cards {
			fits = fits && (c.IsJoker() || c == NewCard(w.ladder[int(low)+i], natural[0].Suit()))
		}
		if fits {
			return reading{move, low, low + Value(count-1), count - len(natural)}, true
		}
	}
	return reading{}, false
}

// candidates is every group of one value's cards and jokers, and every row of
// rising cards of one suit with jokers in any places.
func (w *twin) candidates(hand Cards) []Cards {
	jokers := slices.DeleteFunc(slices.Clone(hand), func(c Card) bool { return !c.IsJoker() })
	var all []Cards
	for v := range w.last() + 1 {
		groups := []Cards{nil}
		for _, c := range hand {
			if w.value(c) == v || c.IsJoker() {
				for _, group := range groups {
					groups = append(groups, append(slices.Clip(group), c))
				}
			}
		}
		all = append(all, groups[1:]...)
	}
	var extend func(row Cards, next Value, suit Suit, jokers Cards)
	extend = func(row Cards, next Value, suit Suit, jokers Cards) {
		if len(row) >= 3 {
			all = append(all, row)
		}
		if next <= w.last() && slices.Contains(hand, NewCard(w.ladder[next], suit)) {
			extend(append(slices.Clip(row), NewCard(w.ladder[next], suit)), next+1, suit, jokers)
		}
		if next <= w.last() && len(jokers) > 0 {
			extend(append(slices.Clip(row), jokers[0]), next+1, suit, jokers[1:])
		}
	}
	for v := Value(0); v <= w.last() && w.rules.Runs != NoRuns; v++ {
		for suit := Clubs; suit <= Spades; suit++ {
			extend(nil, v, suit, jokers)
		}
	}
	return all
}

// together is how many cards of a set's value it would leave on top of the pile (5.7).
func (w *twin) together(set reading) int {
	count := len(set.Cards)
	for _, under := range slices.Backward(w.pile) {
		if !under.isSetOf(set.low) {
			break
		}
		count += len(under.Cards)
	}
	return count
}

func (w *twin) flies(p reading) bool {
	return w.rules.Flying && len(w.pile) > 0 && p.Seat != w.top().Seat &&
		!w.top().isRun() && p.isSetOf(w.top().low) && w.together(p) == 4
}

func (w *twin) beatsJoker(p reading) bool {
	return w.rules.SpadeThree && (w.rules.Jokers == HighJokers || w.rules.Jokers == TopJokers) &&
		len(w.pile) > 0 && w.top().isSetOf(Joker) && len(w.top().Cards) == 1 &&
		slices.Equal(p.Cards, Cards{NewCard(w.ladder[0], Spades)})
}

func (w *twin) answers(p reading) bool {
	top := w.top()
	_, keepsLock := remove(w.lock, p.suits())
	switch {
	case w.mustMatch && !p.matches(top):
		return false
	case w.beatsJoker(p):
		return true
	case w.lock != nil && !keepsLock:
		return false
	case w.isTrump(p) || w.isTrump(top):
		return p.low > top.high
	case !p.isRun() && !top.isRun():
		return w.answersSet(p, top)
	case p.isRun() != top.isRun() || len(p.Cards) != len(top.Cards):
		return false
	case w.rules.Runs == RunsOverlap:
		return w.weakest(p) > w.weakest(top)
	}
	return w.weakest(p) > w.strongest(top)
}

func (w *twin) answersSet(p, top reading) bool {
	r, twos, extra := w.rules, p.low == w.two(), len(p.Cards)-len(top.Cards)
	higher := w.weakest(p) > w.weakest(top)
	wouldDo := higher || p.low == top.low && (r.EqualSkips || r.EqualMatches || r.EqualForces)
	switch {
	case twos && top.low == w.two() && r.Twos == PlusOneTwos:
		return false
	case extra == 0:
		return wouldDo
	case extra > 0:
		return r.MoreCards != NoMoreCards && wouldDo || r.MoreCards == MoreCardsOfAnyValue && top.low != Joker
	}
	return twos && higher && (r.Twos == PlusOneTwos && extra == -1 || r.Twos == BombTwos && len(p.Cards) == 1)
}

// legal is what seat may do, with repeats, in the clock's order.
func (w *twin) legal(seat Seat) []reading {
	onTurn, leading := w.toAct[0] == seat, len(w.pile) == 0
	if !onTurn && !w.rules.Flying {
		return nil
	}
	var plays []reading
	for _, cards := range w.candidates(w.hands[seat]) {
		p, ok := w.read(Move{Seat: seat, Cards: cards})
		_, holds := remove(cards, w.mustHold)
		if ok && holds && (w.flies(p) || onTurn && (leading || w.answers(p))) {
			plays = append(plays, p)
		}
	}
	otherSet := slices.ContainsFunc(plays, func(p reading) bool { return !p.isRun() && p.low != w.two() })
	if leading && !w.rules.LeadTwos && otherSet && w.mustHold == nil {
		plays = slices.DeleteFunc(plays, func(p reading) bool { return p.isSetOf(w.two()) })
	}
	if onTurn && !leading {
		plays = append(plays, reading{})
	}
	slices.SortStableFunc(plays, w.compare)
	return plays
}

// compare is the clock's order (7.1, 10.14). It does not tell suits apart.
func (w *twin) compare(a, b reading) int {
	kind := func(p reading) int {
		switch {
		case len(p.Cards) == 0:
			return 2
		case p.isRun():
			return 1
		}
		return 0
	}
	return cmp.Or(kind(a)-kind(b), w.weakest(a)-w.weakest(b), a.wild-b.wild, len(a.Cards)-len(b.Cards))
}
