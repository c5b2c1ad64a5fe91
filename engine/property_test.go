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
		var ranks Ranks
		if rapid.Bool().Draw(t, "ranked") {
			var finish []Seat
			for _, seat := range rng.Perm(rules.Seats) {
				finish = append(finish, Seat(seat))
			}
			ranks = rules.Reseat(finish)
		}
		r := DealTo(rules, ranks, rng)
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

// setAside is the cards that were not dealt (11.3), and those that a fallen President held (10.11).
func setAside(r *Round) Cards {
	undealt, _ := remove(r.rules.Deck(), slices.Concat(r.dealt...))
	if !slices.ContainsFunc(r.steps, func(s Step) bool { return s.Effects.Has(FellsPresident) }) {
		return undealt
	}
	held := r.dealt[0]
	for _, swap := range r.swaps {
		if swap.To == 0 {
			held = slices.Concat(held, swap.Cards)
		}
	}
	for _, swap := range r.swaps {
		if swap.From == 0 {
			held, _ = remove(held, swap.Cards)
		}
	}
	for _, step := range r.steps {
		if step.Seat == 0 {
			held, _ = remove(held, slices.Concat(step.Cards, step.With()))
		} else if step.To == 0 {
			held = slices.Concat(held, step.Give)
		}
	}
	return slices.Concat(undealt, held)
}

func TestCardsAreConserved(t *testing.T) {
	forEveryPosition(t, func(t *rapid.T, r *Round) {
		all := slices.Concat(append(slices.Clone(r.hands), setAside(r))...)
		for _, step := range r.steps {
			all = slices.Concat(all, step.Cards, step.Discard)
		}
		if all = r.rules.Sorted(all); !slices.Equal(all, r.rules.Deck()) {
			t.Fatalf("the cards are now %s", all)
		}
		for seat, hand := range r.hands {
			if r.Giving() == 0 && r.position.Hand(Seat(seat)) != r.rules.HandOf(hand) {
				t.Fatalf("seat %d holds %s, but is counted as %x", seat, hand, r.position.Hand(Seat(seat)))
			}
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
		if play, err := r.rules.PlayOn(v.Trick, cards); err == nil && slices.Contains(v.Legal, play) {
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
		hands, sets := make([]Hand, len(r.hands)), make([]CardSet, len(r.hands))
		for seat, hand := range r.hands {
			hands[seat], sets[seat] = r.rules.HandOf(hand), r.rules.CardSetOf(hand)
		}
		got := v.Suppose(hands)
		if r.rules.SuitsMatter() {
			got = v.SupposeSuits(hands, sets)
		}
		if got.rules = r.position.rules; got != r.position {
			t.Fatalf("got  %+v\nwant %+v", got, r.position)
		}
		want, _ := remove(slices.Concat(slices.Concat(r.hands...), setAside(r)), v.Hand)
		if want = r.rules.Sorted(want); v.Unseen() != r.rules.HandOf(want) || !slices.Equal(v.UnseenCards(), want) {
			t.Fatalf("unseen %x or %s, want %s", v.Unseen(), v.UnseenCards(), want)
		}
		placed := v.Unplaced()
		for _, given := range v.Given() {
			placed = r.rules.Sorted(placed, given.Cards)
			if _, err := r.hands[given.To].without(given.Cards); err != nil && !slices.Contains(r.demoted, given.To) {
				t.Fatalf("given %s: %v", given.Cards, err)
			}
		}
		if !slices.Equal(placed, want) {
			t.Fatalf("unplaced %s and given %v, want %s", v.Unplaced(), v.Given(), want)
		}
	})
}

func TestListedPlaysHaveCards(t *testing.T) {
	forEveryPosition(t, func(t *rapid.T, r *Round) {
		if r.Turn() == NoSeat {
			return
		}
		v := r.View(r.Turn())
		for _, play := range v.Legal {
			cards := v.Cards(play)
			_, held := remove(v.Hand, cards)
			if back, err := r.rules.PlayOn(v.Trick, cards); !held || err != nil || back != play {
				t.Fatalf("%+v from %s is %s, which reads as %+v: %v", play, v.Hand, cards, back, err)
			}
		}
	})
}
