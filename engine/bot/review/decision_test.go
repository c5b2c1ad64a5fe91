package review

import (
	"bytes"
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
		gifts = len(rec.Rules.Pairs())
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

func TestAccuracy(t *testing.T) {
	for want, losses := range map[int][]float64{100: {0, 0}, 50: {0, 0.3}, 25: {0.3}, 0: {11}} {
		var four, seven Tally
		for _, loss := range losses {
			four.Add(loss, 4)
			seven.Add(2*loss, 7)
		}
		if four.Accuracy() != want || seven.Accuracy() != want {
			t.Errorf("the losses %v give %d, and doubled at seven seats %d, want %d", losses, four.Accuracy(), seven.Accuracy(), want)
		}
	}
}
