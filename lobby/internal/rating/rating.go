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

// Rating is a belief about a player's skill: a normal distribution.
type Rating struct{ Mu, Sigma float64 }

// New is a newcomer's rating.
func New() Rating { return Rating{newMu, newSigma} }

// botMu fixes the scale at the regular bot. BenchmarkAgainstRegulars gives the others.
var botMu = []float64{bot.Casual: 19.5, bot.Regular: newMu, bot.Expert: 30}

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

// Update is everyone's rating after a round, in the order of the entries. A bot's
// stays as it is, and nobody gains by coming last.
func Update(rules engine.Rules, entries []Entry) []Rating {
	field := make([]runner, len(entries))
	for i, e := range entries {
		field[i] = runner{e.Rating, allowance(rules, e.Rank), e.Place}
		if e.Rating.Sigma > 0 {
			field[i].Sigma = math.Hypot(e.Rating.Sigma, drift)
		}
	}
	after := wengLin(field)
	for i, e := range entries {
		if e.Place == rules.LastRank() { // sharing it with a favourite would count as a success
			after[i].Mu = min(after[i].Mu, e.Rating.Mu)
		}
	}
	return after
}
