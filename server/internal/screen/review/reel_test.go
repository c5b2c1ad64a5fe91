package review

import (
	"math/rand/v2"
	"slices"
	"testing"

	"president/engine"
	"president/server/internal/narrate"
	"president/server/internal/screen/phrase"
)

func randomRound(t *testing.T, rules engine.Rules, ranked bool, rng *rand.Rand) engine.Record {
	t.Helper()
	round := engine.Deal(rules, ranked, rng)
	for !round.Over() {
		view := round.View(engine.Seat(rng.IntN(rules.Seats)))
		var err error
		switch {
		case view.Give > 0:
			err = round.Give(view.Seat, view.Hand[len(view.Hand)-view.Give:]) // often the cards just received
		case len(view.Legal) > 0:
			err = round.Play(view.Seat, view.Cards(view.Legal[rng.IntN(len(view.Legal))]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return round.Record(make([]string, rules.Seats))
}

func TestEveryMomentHasTheHandsThatTheEngineHas(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, line := range []string{"proletario", "schoolyard flying=on equal=skip", "classic seats=12", "daifugo", "french"} {
		rules, err := engine.ParseRules(line)
		if err != nil {
			t.Fatal(err)
		}
		for i := range 6 {
			record := randomRound(t, rules, i > 0, rng)
			reel, err := New(phrase.For(narrate.English), record, "", engine.NoSeat)
			if err != nil {
				t.Fatal(err)
			}
			for moves, now := range reel.moments[reel.opening:] {
				round, err := record.Replay(moves)
				if err != nil {
					t.Fatal(err)
				}
				if !slices.Equal(now.round.Finish, round.Finish()) {
					t.Fatalf("%s, move %d: finish %v, want %v", line, moves, now.round.Finish, round.Finish())
				}
				for seat, hand := range now.hands {
					want := round.View(engine.Seat(seat)).Hand
					if fell := slices.IndexFunc(now.round.Steps, fellsPresident); fell >= 0 && engine.Seat(seat) == rules.SeatOf(0) {
						want = reel.moments[reel.opening+fell].hands[seat] // set aside, and still on show
					}
					if !slices.Equal(hand, want) {
						t.Fatalf("%s, move %d: seat %d has %v, want %v", line, moves, seat, hand, want)
					}
				}
			}
		}
	}
}

func fellsPresident(step engine.Step) bool { return step.Effects.Has(engine.FellsPresident) }

func TestABrokenRecordIsRefused(t *testing.T) {
	record := randomRound(t, engine.DefaultRules(), true, rand.New(rand.NewPCG(1, 2)))
	record.Moves = slices.Delete(record.Moves, 0, 1)
	if _, err := New(phrase.For(narrate.English), record, "", 0); err == nil {
		t.Error("no error")
	}
}
