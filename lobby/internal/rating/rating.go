// Package rating measures how well people play, from the order in which they finish.
package rating

import (
	"math"

	"president/engine"
	"president/engine/bot"
)

// A newcomer's skill, and how far it may drift in a round, are OpenSkill's defaults.
const (
	newMu    = 25.0
	newSigma = newMu / 3
	drift    = newMu / 300
)

const (
	newShown     = 1000
	shownPerMu   = 40
	settledSigma = newSigma / 2
)

// Limits, in shown points.
const (
	minShown  = 100 // no rating falls below this
	maxChange = 60  // in one round

	// maxStep is the most that one unexpected win or loss is worth. The method would
	// give a newcomer about 150, and the deal would then decide their rating.
	maxStep = 24.0
)

// Rating is a belief about a player's skill: a normal distribution.
type Rating struct{ Mu, Sigma float64 }

// New is a newcomer's rating.
func New() Rating { return Rating{newMu, newSigma} }

// botMu fixes the scale at the regular bot. BenchmarkAgainstRegulars gives the others.
var botMu = []float64{bot.Casual: 19.5, bot.Regular: newMu, bot.Expert: 32.5}

// OfBot is a bot's fixed rating.
func OfBot(level bot.Level) Rating { return Rating{Mu: botMu[level]} }

// Shown is the number that players see. It leaves out Sigma, whose shrinking
// would reward a loss.
func (r Rating) Shown() int { return newShown + int(math.Round((r.Mu-newMu)*shownPerMu)) }

// Provisional reports whether there have been too few rounds to trust the rating.
func (r Rating) Provisional() bool { return r.Sigma > settledSigma }

// Entry is one player's part in a round.
type Entry struct {
	Rating Rating
	Rank   engine.Rank // coming in, or NoRank
	Place  engine.Rank // may be shared
}

// Update is everyone's rating after a round, in the order of the entries, which may
// be only some of the table. A bot's stays as it is, and so does that of an only entry.
func Update(rules engine.Rules, entries []Entry) []Rating {
	if len(entries) == 1 {
		return []Rating{entries[0].Rating}
	}
	field := make([]runner, len(entries))
	for i, e := range entries {
		field[i] = runner{e.Rating, allowance(rules, e.Rank), e.Place}
		if e.Rating.Sigma > 0 {
			field[i].Sigma = math.Hypot(e.Rating.Sigma, drift)
		}
	}
	after := wengLin(field, maxStep/shownPerMu)
	for i, e := range entries {
		low, high := e.limits(rules)
		after[i].Mu = min(max(after[i].Mu, low), high)
	}
	return after
}

// limits are the lowest and highest Mu that the round may leave. They are counted
// from the shown rating, so that rounding cannot add a point.
func (e Entry) limits(rules engine.Rules) (low, high float64) {
	mu, shown := e.Rating.Mu, e.Rating.Shown()
	low, high = min(mu, muOf(max(shown-maxChange, minShown))), muOf(shown+maxChange)
	// The method alone can count a shared last place as a success, or a shared first as a failure.
	switch e.Place {
	case 0:
		low = mu
	case rules.LastRank():
		high = mu
	}
	return low, high
}

func muOf(shown int) float64 { return newMu + float64(shown-newShown)/shownPerMu }
