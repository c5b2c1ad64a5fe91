//go:build long

package review

import (
	"math/rand/v2"
	"slices"
	"testing"

	"president/engine"
	"president/engine/bot"
)

// ladder is players from the weakest up.
var ladder = []struct {
	name   string
	choose player
}{
	{"lowest", func(view engine.View, _ *rand.Rand) engine.Cards { return view.Smallest() }},
	{"casual", bot.Casual.Choose},
	{"regular", bot.Regular.Choose},
	{"expert", bot.Expert.Choose},
}

// meanAccuracies is by the ladder's order. Each player has the same deals, in each rank in turn.
func meanAccuracies(tb testing.TB, rounds int) (means []float64) {
	tb.Helper()
	for _, p := range ladder {
		sum, figures := 0, 0
		for i := range rounds {
			seat := engine.Seat(i % engine.DefaultRules().Seats)
			rec := playAmongRegulars(tb, engine.DefaultRules(), p.choose, seat, rand.New(rand.NewPCG(1, uint64(i))))
			if percent, ok := tallyOf(tb, rec, seat).Accuracy(); ok {
				sum, figures = sum+percent, figures+1
			}
		}
		means = append(means, float64(sum)/float64(figures))
		tb.Logf("%s: %.1f %% over the %d rounds with a figure", p.name, means[len(means)-1], figures)
	}
	return means
}

func TestAccuracyTellsThePlayersApart(t *testing.T) {
	means := meanAccuracies(t, 12)
	if !slices.IsSorted(means) || means[0] >= 60 || means[len(means)-1] <= 90 {
		t.Errorf("the means are %.0f, and should rise from under 60 to over 90", means)
	}
}

func BenchmarkAccuracy(b *testing.B) {
	for b.Loop() {
		meanAccuracies(b, 100)
	}
}
