package rating

import (
	"math"

	"president/engine"
)

const (
	luck      = newSigma / 2 // β: how far one round's play strays from skill
	minShrink = 0.0001       // κ: keeps a variance positive
)

// runner is a player as the method sees them.
type runner struct {
	Rating
	allowance float64 // added to the log of their odds
	place     engine.Rank
}

// wengLin is Weng and Lin's Bayesian update for the Plackett-Luce model, in which
// each place is a contest among those who have not finished yet. Mu moves by
// at most step for each contest won or lost beyond what was expected.
func wengLin(field []runner, step float64) []Rating {
	var variance float64
	for _, r := range field {
		variance += r.Sigma*r.Sigma + luck*luck
	}
	spread := math.Sqrt(variance)

	odds := make([]float64, len(field))
	for i, r := range field {
		odds[i] = math.Exp(r.Mu/spread + r.allowance)
	}

	surprise, information := make([]float64, len(field)), make([]float64, len(field))
	for w, winner := range field {
		var allOdds, sharers float64
		for i, r := range field {
			if r.place >= winner.place {
				allOdds += odds[i]
			}
			if r.place == winner.place {
				sharers++
			}
		}
		surprise[w] += 1 / sharers
		for i, r := range field {
			if r.place >= winner.place {
				chance := odds[i] / allOdds
				surprise[i] -= chance / sharers
				information[i] += chance * (1 - chance) / sharers
			}
		}
	}

	after := make([]Rating, len(field))
	for i, r := range field {
		doubt := r.Sigma / spread
		after[i] = Rating{
			Mu:    r.Mu + min(r.Sigma*doubt, step)*surprise[i],
			Sigma: r.Sigma * math.Sqrt(max(1-doubt*doubt*doubt*information[i], minShrink)),
		}
	}
	return after
}
