package bot

import (
	"testing"

	"president/engine"
)

// peeking is the expert's search given the real hands, which no bot ever is. With
// nothing left to luck, one playout of each candidate is enough.
func peeking(round *engine.Round) player {
	return func(view engine.View) engine.Cards {
		s := NewSearch(view, 1, seeded(1))
		var truth world
		for seat := range engine.Seat(view.Rules.Seats) {
			for _, c := range round.View(seat).Hand {
				truth.give(&view.Rules, seat, c)
			}
		}
		for i, c := range s.candidates {
			s.candidates[i].score = s.try(s.lanes[0].mind, truth, c, 0)
		}
		rank(s.candidates)
		return s.Advice().Cards
	}
}

// BenchmarkPeeking measures how much the hidden cards are worth, over 2,000 rounds.
func BenchmarkPeeking(b *testing.B) {
	for _, line := range []string{"proletario", "classic"} {
		b.Run(line, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(meanPlace(b, line, 200, peeking, Regular.player(nil)), "mean-place")
			}
		})
	}
}

func BenchmarkExpertsFirstLead(b *testing.B) {
	round := engine.Deal(engine.DefaultRules(), false, seeded(1))
	for rng := seeded(2); b.Loop(); {
		Advise(round.View(round.Turn()), rng, TablePlayouts)
	}
}
