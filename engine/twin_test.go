package engine

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// twin is section 5 written the slow and obvious way, over real cards and a real
// list. It shares no logic with Position.
type twin struct {
	rules  Rules
	hands  []Cards
	pile   []Move // the plays of this trick
	toAct  []Seat // before a lead, the leader
	passed []Seat
}

func (w *twin) isTrump(c Card) bool { return c.IsJoker() && w.rules.Jokers == TrumpJokers }

// read says what cards count as, if they are a set.
func (w *twin) read(cards Cards) (Play, bool) {
	play := Play{Value: Two, Count: uint8(len(cards))}
	values := map[Value]bool{}
	for _, c := range cards {
		switch {
		case c.IsJoker() && w.rules.Jokers == WildJokers:
			play.Wild++
			continue
		case c.IsJoker() && w.rules.Jokers == HighJokers:
			play.Value = Joker
		default:
			play.Value = c.Value()
		}
		values[play.Value] = true
	}
	alone := len(cards) == 1 || !slices.ContainsFunc(cards, w.isTrump)
	return play, len(cards) > 0 && len(cards) <= 4*w.rules.Decks && len(values) <= 1 && alone
}

// sets tries every group of one value's cards with every group of the jokers.
func (w *twin) sets(seat Seat) []Cards {
	var sets []Cards
	for v := Three; v <= Two; v++ {
		pool := slices.DeleteFunc(slices.Clone(w.hands[seat]), func(c Card) bool { return c.Value() != v && !c.IsJoker() })
		groups := []Cards{nil}
		for _, c := range pool {
			for _, group := range groups {
				groups = append(groups, append(slices.Clip(group), c))
			}
		}
		for _, group := range groups {
			if _, ok := w.read(group); ok {
				sets = append(sets, group)
			}
		}
	}
	return sets
}

func (w *twin) top() (Play, Move) {
	move := w.pile[len(w.pile)-1]
	play, _ := w.read(move.Cards)
	return play, move
}

func (w *twin) flies(seat Seat, play Play) bool {
	if !w.rules.Flying || len(w.pile) == 0 {
		return false
	}
	top, topMove := w.top()
	together := 0
	for _, move := range slices.Backward(w.pile) {
		if under, _ := w.read(move.Cards); under.Value != top.Value {
			break
		}
		together += len(move.Cards)
	}
	return seat != topMove.Seat && play.Value == top.Value && together+int(play.Count) == 4
}

func (w *twin) answers(cards Cards) bool {
	play, _ := w.read(cards)
	top, topMove := w.top()
	twos := play.Value == Two
	switch {
	case w.isTrump(cards[0]) || w.isTrump(topMove.Cards[0]):
		return play.Value > top.Value
	case play.Value == top.Value:
		return w.rules.EqualSkips && play.Count == top.Count && (!twos || w.rules.Twos != PlusOneTwos)
	}
	return play.Value > top.Value && (play.Count == top.Count ||
		twos && w.rules.Twos == PlusOneTwos && play.Count+1 == top.Count ||
		twos && w.rules.Twos == BombTwos && play.Count == 1)
}

func (w *twin) plays(seat Seat) []Play {
	onTurn, leading := w.toAct[0] == seat, len(w.pile) == 0
	var plays []Play
	for _, cards := range w.sets(seat) {
		if play, _ := w.read(cards); w.flies(seat, play) || onTurn && (leading || w.answers(cards)) {
			plays = append(plays, play)
		}
	}
	others := slices.DeleteFunc(slices.Clone(plays), func(p Play) bool { return p.Value == Two })
	if leading && !w.rules.LeadTwos && len(others) > 0 {
		plays = others
	}
	slices.SortFunc(plays, func(a, b Play) int {
		return cmp.Or(cmp.Compare(a.Value, b.Value), cmp.Compare(a.Wild, b.Wild), cmp.Compare(a.Count, b.Count))
	})
	if onTurn && !leading {
		plays = append(plays, Play{})
	}
	return slices.Compact(plays)
}

// leftOf is everyone else with cards, in turn order from seat.
func (w *twin) leftOf(seat Seat) []Seat {
	var seats []Seat
	for i := 1; i < len(w.hands); i++ {
		if next := (int(seat) + i) % len(w.hands); len(w.hands[next]) > 0 {
			seats = append(seats, Seat(next))
		}
	}
	return seats
}

func (w *twin) move(move Move) {
	if w.toAct[0] == move.Seat {
		w.toAct = w.toAct[1:]
	}
	if len(move.Cards) == 0 {
		w.passed = append(w.passed, move.Seat)
	} else {
		w.put(move)
	}
	if len(w.toAct) == 0 {
		_, top := w.top()
		w.pile, w.passed, w.toAct = nil, nil, []Seat{top.Seat}
		if len(w.hands[top.Seat]) == 0 {
			w.toAct = w.leftOf(top.Seat)[:1]
		}
	}
}

func (w *twin) put(move Move) {
	play, _ := w.read(move.Cards)
	flight, equal := w.flies(move.Seat, play), false
	if len(w.pile) > 0 {
		top, _ := w.top()
		equal = top.Value == play.Value
	}
	for _, c := range move.Cards {
		i := slices.Index(w.hands[move.Seat], c)
		w.hands[move.Seat] = slices.Concat(w.hands[move.Seat][:i], w.hands[move.Seat][i+1:])
	}
	if len(w.pile) == 0 || !w.rules.OneTrip {
		w.toAct = slices.DeleteFunc(w.leftOf(move.Seat), func(s Seat) bool { return w.rules.FinalPass && slices.Contains(w.passed, s) })
	}
	w.pile = append(w.pile, move)

	switch first := move.Cards[0]; {
	case w.isTrump(first) && first == BlackJokerCard && w.rules.JokerDuel:
		w.toAct = slices.DeleteFunc(w.toAct, func(s Seat) bool { return !slices.Contains(w.hands[s], ColourJokerCard) })
	case flight, w.isTrump(first), play.Value == Two && (w.rules.Twos == ClearTwos || w.rules.Twos == BombTwos):
		w.toAct = nil
	case equal && len(w.toAct) > 0:
		w.toAct = w.toAct[1:]
	}
}

func TestTheTwinAgrees(t *testing.T) {
	var w *twin
	forEveryPosition(t, func(t *rapid.T, r *Round) {
		switch {
		case r.Turn() == NoSeat:
			return
		case len(r.steps) == 0:
			w = &twin{rules: r.rules, hands: slices.Clone(r.hands), toAct: []Seat{r.Turn()}}
		default:
			w.move(r.steps[len(r.steps)-1].Move)
		}
		if r.Turn() != w.toAct[0] {
			t.Fatalf("seat %d is on turn, and the twin says %d, after %v", r.Turn(), w.toAct[0], r.steps)
		}
		for seat := range Seat(r.rules.Seats) {
			if got, want := r.View(seat).Legal, w.plays(seat); !slices.Equal(got, want) {
				t.Fatalf("seat %d with %s on %v:\ngot  %v\nwant %v", seat, r.hands[seat], w.pile, got, want)
			}
		}
	})
}
