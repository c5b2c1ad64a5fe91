package bot

import (
	"slices"
	"testing"
	"time"

	"president/engine"
	"president/engine/rulestest"
)

// searchedViews is the decisions that need a search in some rounds among regular bots.
func searchedViews(b *testing.B, line string, rounds int) (views []engine.View) {
	rng := seeded(1)
	for range rounds {
		playRound(b, engine.Deal(rulestest.Parse(b, line), true, rng), func(view engine.View) (cards, with engine.Cards) {
			if !NewSearch(nil, view, rng, TablePlayouts(&view.Rules)).Done() {
				views = append(views, view)
			}
			return regular(&view)
		})
	}
	return views
}

// BenchmarkSearch times the expert's searches at a table, from the swap to the last card.
func BenchmarkSearch(b *testing.B) {
	lines := []string{"proletario"} // it seats fewer than twelve
	for preset := engine.Classic; preset <= engine.Spanish; preset++ {
		lines = append(lines, preset.String(), preset.String()+" seats=5", preset.String()+" seats=12")
	}
	for _, line := range lines {
		b.Run(line, func(b *testing.B) {
			views := searchedViews(b, line, 3)
			var times []time.Duration
			for rng := seeded(2); b.Loop(); {
				for _, view := range views {
					began := time.Now()
					Advise(view, rng, TablePlayouts(&view.Rules))
					times = append(times, time.Since(began))
				}
			}
			b.ReportMetric(float64(len(times)*TablePlayouts(&views[0].Rules))/b.Elapsed().Seconds(), "playouts/s")
			b.ReportMetric(1000*b.Elapsed().Seconds()/float64(len(times)), "mean-ms")
			b.ReportMetric(1000*slices.Max(times).Seconds(), "slowest-ms")
		})
	}
}
