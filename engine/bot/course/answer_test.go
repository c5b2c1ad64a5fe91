package course

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"president/engine"
	"president/engine/rulestest"
)

var presets = []string{"proletario", "classic", "schoolyard", "college", "french", "tycoon", "daifugo"}

// A stored par was played against these answers. If they change, an upgrade changes the day.
func TestTheAnswersNeverChange(t *testing.T) {
	rng, sum := rand.New(rand.NewPCG(1, 2)), sha256.New()
	for _, preset := range presets {
		rules := rulestest.Parse(t, preset)
		for range 20 {
			start := engine.Deal(rules, true, rng).Snapshot(make([]string, rules.Seats))
			rec := played(t, Round{Par: start.Record, Opener: start.Opener}, Answer).Par
			var moves []string
			for _, move := range rec.Moves {
				moves = append(moves, fmt.Sprintf("{%d %s}", move.Seat, move.Cards))
			}
			sum.Write(fmt.Append(nil, rec.Swaps, moves))
		}
	}
	if got, want := fmt.Sprintf("%x", sum.Sum(nil)[:8]), "ff94ab9154445406"; got != want {
		t.Errorf("the answers sum to %s, want %s", got, want)
	}
}

func TestAGiftIsTheSameWhoeverGivesFirst(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, preset := range presets {
		rules := rulestest.Parse(t, preset)
		pairs := rules.Pairs(rules.Ranks())
		for i := 0; i < 100 && len(pairs) > 1; i++ {
			round, first, second := engine.Deal(rules, true, rng), pairs[i%2].High, pairs[1-i%2].High
			early, _ := Answer(round.View(second))
			if err := round.Give(first, round.View(first).Smallest()); err != nil {
				t.Fatal(err)
			}
			if late, _ := Answer(round.View(second)); !slices.Equal(early, late) {
				t.Fatalf("%s: the gift is %s before the other pair's, and %s after it", preset, early, late)
			}
		}
	}
}
