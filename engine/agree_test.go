package engine

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// choice is the same for two plays just when a player need not choose between them.
func (w *twin) choice(p reading) string {
	r := w.rules
	if r.Runs == NoRuns && !r.SuitLock && !r.SpadeThree && !r.MustPlayFirstCard {
		return fmt.Sprint(len(p.Cards), "x", p.low, "/", p.wild)
	}
	cards := slices.Clone(p.Cards)
	for i, c := range cards {
		if c.IsJoker() && r.Jokers != TrumpJokers {
			cards[i] = BlackJokerCard
		}
	}
	if !p.isRun() {
		slices.Sort(cards)
	}
	return cards.String()
}

func TestTheTwinAgrees(t *testing.T) {
	var w *twin
	forEveryPosition(t, func(t *rapid.T, r *Round) {
		switch {
		case r.Giving() != 0:
			return
		case len(r.steps) == 0:
			w = newTwin(r)
			if card, ok := w.openingCard(); ok && !slices.Contains(w.hands[r.Turn()], card) {
				t.Fatalf("seat %d opens without %s", r.Turn(), card)
			}
		default:
			w.move(r.steps[len(r.steps)-1].Move)
		}
		if w.checkPlaces(t, r); r.Over() {
			return
		}
		w.checkTrick(t, r)
		for seat := range Seat(r.rules.Seats) {
			v, legal := r.View(seat), w.legal(seat)
			w.checkLegal(t, v, legal)
			if seat == r.Turn() {
				w.checkSmallest(t, v, legal)
				w.checkArrange(t, v, legal)
			}
		}
	})
}

func (w *twin) checkPlaces(t *rapid.T, r *Round) {
	v := r.View(NoSeat)
	for seat := range Seat(r.rules.Seats) {
		if want := w.places[seat]; r.Place(seat) != want || v.Place(seat) != want || r.Over() != w.over() {
			t.Fatalf("seat %d has place %d, or %d in a view, and over is %v; the twin has %v", seat, r.Place(seat), v.Place(seat), r.Over(), w.places)
		}
	}
	var finish []Seat
	for place := Rank(0); slices.Contains(w.places, place); place++ {
		finish = append(finish, Seat(slices.Index(w.places, place)))
	}
	if !slices.Equal(r.Finish(), finish) {
		t.Fatalf("the finish is %v, want %v", r.Finish(), finish)
	}
}

func (w *twin) checkTrick(t *rapid.T, r *Round) {
	trick := r.position.Trick()
	var toAct SeatSet
	for _, seat := range w.toAct {
		toAct |= only(seat)
	}
	// A duel's list also holds the seats that the turn has yet to pass over (5.5).
	listed := len(w.pile) > 0 && !w.isTrump(w.top())
	if r.Turn() != w.toAct[0] || trick.Open() != (len(w.pile) > 0) || listed && trick.ToAct != toAct ||
		trick.Revolution != w.revolution || trick.JackBack != w.jackBack || trick.MustMatch != w.mustMatch ||
		!slices.Equal(slices.Compact(trick.Lock.List()), slices.Compact(slices.Clone(w.lock))) {
		t.Fatalf("seat %d is on turn in %+v\nthe twin has %+v", r.Turn(), trick, w)
	}
}

func (w *twin) checkLegal(t *rapid.T, v View, legal []reading) {
	var listed []reading
	var got, want []string
	for _, play := range v.Legal {
		var p reading
		if !play.IsPass() {
			p, _ = w.read(Move{Seat: v.Seat, Cards: v.Cards(play)})
			if v.Flies(play) != w.flies(p) || v.FinishesFoul(play) != w.finishesFoul(p) {
				t.Fatalf("%s on %v: flies %v, finishes foul %v", p.Cards, w.pile, v.Flies(play), v.FinishesFoul(play))
			}
		}
		listed, got = append(listed, p), append(got, w.choice(p))
	}
	for _, p := range legal {
		want = append(want, w.choice(p))
	}
	slices.Sort(got)
	slices.Sort(want)
	if want = slices.Compact(want); !slices.Equal(got, want) {
		t.Fatalf("seat %d with %s on %v, %+v:\ngot  %q\nwant %q", v.Seat, v.Hand, w.pile, v.Trick, got, want)
	}
	if !slices.IsSortedFunc(listed, w.compare) {
		t.Fatalf("not in the clock's order on %+v: %v", v.Trick, listed)
	}
}

func (w *twin) finishesFoul(p reading) bool {
	give, discard := w.parting(p)
	return len(p.Cards)+give+discard == len(w.hands[p.Seat]) && w.fouls(p)
}

func (w *twin) checkSmallest(t *rapid.T, v View, legal []reading) {
	want := legal[max(0, slices.IndexFunc(legal, func(p reading) bool { return !w.finishesFoul(p) }))]
	if got, _ := w.read(Move{Seat: v.Seat, Cards: v.Smallest()}); w.compare(got, want) != 0 || w.finishesFoul(got) != w.finishesFoul(want) {
		t.Fatalf("the clock plays %s from %s on %v, want %s", got.Cards, v.Hand, w.pile, want.Cards)
	}
}

// checkArrange types each legal run as it is written, and then backwards.
func (w *twin) checkArrange(t *rapid.T, v View, legal []reading) {
	for _, run := range legal {
		if !run.isRun() {
			continue
		}
		if got := v.Arrange(run.Cards); !slices.Equal(got, run.Cards) {
			t.Fatalf("the legal run %s is rearranged as %s", run.Cards, got)
		}
		strongest := run
		for _, other := range legal { // weakest first
			if len(other.Cards) == len(run.Cards) && slices.Equal(withoutJokers(other.Cards), withoutJokers(run.Cards)) {
				strongest = other
			}
		}
		typed := slices.Clone(run.Cards)
		slices.Reverse(typed)
		got, _ := w.read(Move{Seat: v.Seat, Cards: v.Arrange(typed)})
		if _, same := remove(typed, got.Cards); !same || w.choice(got) != w.choice(strongest) {
			t.Fatalf("%s on %+v is arranged as %s, want %s", typed, v.Trick, v.Arrange(typed), strongest.Cards)
		}
	}
}
