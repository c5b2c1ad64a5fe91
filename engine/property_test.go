package engine

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// forEveryPosition plays random rounds under random rule sets, and fails if one
// does not end.
func forEveryPosition(t *testing.T, check func(*rapid.T, *Round)) {
	rapid.Check(t, func(t *rapid.T) {
		rules := anyRules(t)
		rng := seeded(rapid.Uint64().Draw(t, "seed"))
		r := Deal(rules, rapid.Bool().Draw(t, "ranked"), rng)
		// Every play sheds a card, and is followed by less than a lap of passes.
		for range len(rules.Deck())*rules.Seats + len(rules.Swap) {
			if check(t, r); r.Over() {
				return
			}
			if err := stepRandomly(r, rng); err != nil {
				t.Fatalf("a listed move was refused: %v", err)
			}
		}
		t.Fatal("the round does not end")
	})
}

func TestCardsAreConserved(t *testing.T) {
	forEveryPosition(t, func(t *rapid.T, r *Round) {
		all := slices.Concat(r.hands...)
		for _, step := range r.steps {
			all = append(all, step.Cards...)
		}
		if slices.Sort(all); !slices.Equal(all, r.rules.Deck()) {
			t.Fatalf("the cards are now %s", all)
		}
		for seat, hand := range r.hands {
			if r.Giving() == 0 && r.position.Hand(Seat(seat)) != r.rules.HandOf(hand) {
				t.Fatalf("seat %d holds %s, but is counted as %x", seat, hand, r.position.Hand(Seat(seat)))
			}
		}
	})
}

func TestPlacesFollowTheOrderOfGoingOut_6_1(t *testing.T) {
	forEveryPosition(t, func(t *rapid.T, r *Round) {
		var out []Seat
		held := make([]int, r.rules.Seats)
		for seat, hand := range r.dealt {
			held[seat] = len(hand)
		}
		for _, step := range r.steps {
			if held[step.Seat] -= len(step.Cards); held[step.Seat] == 0 {
				out = append(out, step.Seat)
			}
		}
		if len(out) == r.rules.Seats-1 {
			out = append(out, Seat(slices.IndexFunc(held, func(n int) bool { return n > 0 })))
		}
		if !slices.Equal(r.Finish(), out) || r.Over() != (len(out) == r.rules.Seats) {
			t.Fatalf("finish %v, over %v; went out in the order %v", r.Finish(), r.Over(), out)
		}
	})
}

func TestUnlistedMovesAreRefused(t *testing.T) {
	forEveryPosition(t, func(t *rapid.T, r *Round) {
		seat := Seat(rapid.IntRange(0, r.rules.Seats-1).Draw(t, "seat"))
		if r.Turn() != NoSeat && rapid.Bool().Draw(t, "on turn") {
			seat = r.Turn()
		}
		v := r.View(seat)
		from := rapid.IntRange(0, len(v.Hand)).Draw(t, "from")
		cards := v.Hand[from:min(len(v.Hand), from+rapid.IntRange(0, 3).Draw(t, "count"))]
		if play, err := r.rules.PlayOf(cards); err == nil && slices.Contains(v.Legal, play) {
			return
		}
		before := r.position
		if err := r.Play(seat, cards); err == nil || r.position != before {
			t.Fatalf("seat %d played %s, which is not among %v: %v", seat, cards, v.Legal, err)
		}
	})
}

func TestViewsRebuildThePosition(t *testing.T) {
	forEveryPosition(t, func(t *rapid.T, r *Round) {
		if r.Turn() == NoSeat {
			return
		}
		v := r.View(r.Turn())
		got := v.Suppose(r.position.hands[:r.rules.Seats])
		if got.rules = r.position.rules; got != r.position {
			t.Fatalf("got  %+v\nwant %+v", got, r.position)
		}
		if want := r.rules.HandOf(slices.Concat(r.hands...)) - r.position.Hand(v.Seat); v.Unseen() != want {
			t.Fatalf("unseen %x, want %x", v.Unseen(), want)
		}
	})
}
