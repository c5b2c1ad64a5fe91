package review

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"testing"

	"president/engine"
)

func TestEachDecisionHasTheViewThatItsPlayerHad(t *testing.T) {
	for _, file := range []string{"legal", "world-legal"} {
		data, err := os.ReadFile("../../testdata/" + file + ".jsonl")
		if err != nil {
			t.Fatal(err)
		}
		for line := range bytes.Lines(data) {
			rec, err := engine.ReadRecord(line)
			if err != nil {
				t.Fatal(err)
			}
			checkDecisions(t, rec)
		}
	}
}

func checkDecisions(t *testing.T, rec engine.Record) {
	t.Helper()
	decisions, err := Decisions(rec)
	gifts := 0
	if len(rec.Ranks) > 0 {
		gifts = len(rec.Pairs())
	}
	if err != nil || len(decisions) != gifts+len(rec.Moves) {
		t.Fatalf("%s: %d decisions for %d gifts and %d moves; error: %v", rec.Rules, len(decisions), gifts, len(rec.Moves), err)
	}
	for _, d := range decisions[:gifts] {
		lacking := slices.ContainsFunc(d.Cards, func(c engine.Card) bool { return !slices.Contains(d.view.Hand, c) })
		if !d.Gift || lacking || d.view.Give != len(d.Cards) || rec.Swaps[d.Index].From != d.Seat || rec.Rules.BlindSwap != (len(d.view.Swaps) == 0) {
			t.Errorf("%s: the gift %s is judged from %+v", rec.Rules, d.Cards, d.view)
		}
	}
	d := decisions[gifts+len(rec.Moves)/2]
	if before, err := rec.Replay(d.Index); err != nil || !reflect.DeepEqual(d.view, before.View(d.Seat)) {
		t.Errorf("%s: move %d is judged from %+v; error: %v", rec.Rules, d.Index+1, d.view, err)
	}
}

func tallyOf(tb testing.TB, rec engine.Record, seat engine.Seat) (tally Tally) {
	tb.Helper()
	decisions, err := Decisions(rec)
	if err != nil {
		tb.Fatal(err)
	}
	for _, d := range decisions {
		if d.Seat == seat && d.Choice {
			c := d.Critique(Seed, Playouts)
			for !c.Done() {
				c.Step()
			}
			tally.Add(c.Opinion().Loss, c.Opinion().Stake)
		}
	}
	return tally
}

func TestWhatWasDoneForAPlayerIsNoChoiceOfTheirs(t *testing.T) {
	rules := engine.DefaultRules()
	round := engine.Deal(rules, true, rand.New(rand.NewPCG(1, 2)))
	var covered engine.Covered
	act := func(seat engine.Seat, do func(engine.Seat, engine.Cards) error) {
		if seat == 0 {
			covered = covered.With(round, seat)
		}
		if err := do(seat, round.View(seat).Smallest()); err != nil {
			t.Fatal(err)
		}
	}
	for _, pair := range rules.Pairs(rules.Ranks()) {
		act(pair.High, round.Give)
	}
	for !round.Over() {
		act(round.Turn(), round.Play)
	}
	rec := round.Record(make([]string, rules.Seats))
	if _, ok := tallyOf(t, rec, 0).Accuracy(); !ok {
		t.Error("their own round has no accuracy")
	}
	rec.Covered = covered
	line, err := json.Marshal(rec)
	if err != nil {
		t.Fatal(err)
	}
	if rec, err = engine.ReadRecord(line); err != nil {
		t.Fatal(err)
	}
	if tally := tallyOf(t, rec, 0); tally.Choices > 0 {
		t.Errorf("%d choices count", tally.Choices)
	}
}

func TestAccuracyWeighsChoicesByTheirStakes(t *testing.T) {
	const none = -1
	for _, tc := range []struct {
		lossesAndStakes [][2]float64
		want            int
	}{
		{nil, none},
		{[][2]float64{{0, 0}, {0.02, 0.05}}, none},
		{[][2]float64{{0, 1}}, 100},
		{[][2]float64{{1, 1}, {0, 0}, {0, 0}}, 0},
		{[][2]float64{{0.1, 0.1}, {0, 0.9}}, 81},
		{[][2]float64{{0, 0.1}, {0.9, 0.9}}, 1},
	} {
		var tally Tally
		for _, choice := range tc.lossesAndStakes {
			tally.Add(choice[0], choice[1])
		}
		if got, ok := tally.Accuracy(); ok != (tc.want != none) || ok && got != tc.want {
			t.Errorf("%v gives %d (%t), want %d", tc.lossesAndStakes, got, ok, tc.want)
		}
	}
}
