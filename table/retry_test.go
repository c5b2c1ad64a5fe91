package table

import (
	"math/rand/v2"
	"reflect"
	"strconv"
	"testing"
	"time"

	"president/engine"
	"president/engine/bot"
)

// playedOut is a ranked round between bots.
func playedOut(t *testing.T, line string) engine.Record {
	t.Helper()
	rules, err := engine.ParseRules(line)
	if err != nil {
		t.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	round := engine.Deal(rules, true, rng)
	names := make([]string, rules.Seats)
	for seat := range engine.Seat(rules.Seats) {
		names[seat] = "p" + strconv.Itoa(int(seat))
		if round.Giving().Has(seat) {
			if err := round.Give(seat, bot.Regular.Choose(round.View(seat), rng)); err != nil {
				t.Fatal(err)
			}
		}
	}
	for !round.Over() {
		if err := round.Play(round.Turn(), bot.Regular.Choose(round.View(round.Turn()), rng)); err != nil {
			t.Fatal(err)
		}
	}
	return round.Record(names)
}

func TestEveryPositionCanBeTriedAgain(t *testing.T) {
	for _, line := range []string{"proletario", "daifugo", "daifugo seats=12"} {
		rec := playedOut(t, line)
		open := func(from Retry) View {
			practice, err := from.Practice("p0", bot.Regular)
			if err != nil {
				t.Fatal(line, err)
			}
			table, err := practice.Open("try", Timing{}, Player{ID: "id", Name: "p0"}, rand.New(rand.NewPCG(3, 4)), time.Unix(1e9, 0))
			if err != nil {
				t.Fatal(line, err)
			}
			return table.View("id")
		}
		for i, move := range rec.Moves {
			then, err := rec.Replay(i)
			if err != nil {
				t.Fatal(err)
			}
			v := open(Retry{Record: rec, Seat: move.Seat, Swaps: len(rec.Swaps), Moves: i})
			if want := then.View(move.Seat); !reflect.DeepEqual(v.Round, want) {
				t.Fatalf("%s, move %d: got %+v, want %+v", line, i+1, v.Round, want)
			}
			if move.Seat != 0 && v.Seats[0].Name != understudy {
				t.Fatalf("%s has the player's own seat", v.Seats[0].Name)
			}
		}
		whole, err := rec.Replay(len(rec.Moves))
		if err != nil {
			t.Fatal(err)
		}
		for i, swap := range whole.View(engine.NoSeat).Swaps {
			chosen := rec.Ranks[swap.From] < rec.Ranks[swap.To]
			if v := open(Retry{Record: rec, Seat: swap.From, Swaps: i}); chosen && v.Round.Give != len(swap.Cards) {
				t.Errorf("%s, swap %d of %v: %d cards to give, after %v", line, i, rec.Swaps, v.Round.Give, v.Round.Swaps)
			}
		}

		rec.Moves, rec.Finish = rec.Moves[:5], nil
		if _, err := (Retry{Record: rec}).Practice("p0", bot.Regular); err == nil {
			t.Errorf("%s: an unfinished round was taken up", line)
		}
	}
}
