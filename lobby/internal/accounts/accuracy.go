package accounts

import (
	"cmp"
	"slices"

	"president/lobby/internal/store"
)

// TrendRounds is how many of a player's last rounds have their accuracy kept.
const TrendRounds = 20

// RoundAccuracy is how well a player chose in one round. Its JSON is stored.
type RoundAccuracy struct {
	Round   store.RoundID `json:"round"`
	Choices int           `json:"choices"` // with none, the round has no accuracy
	Percent int           `json:"percent"`
	Weighed bool          `json:"weighed,omitempty"` // by what was at stake; a figure that was not is judged again
}

func (a RoundAccuracy) stale() bool { return a.Choices > 0 && !a.Weighed }

// Trend is a player's last judged rounds, oldest first.
type Trend []RoundAccuracy

func (t Trend) find(round store.RoundID) (at int, found bool) {
	return slices.BinarySearchFunc(t, round, func(a RoundAccuracy, id store.RoundID) int { return cmp.Compare(a.Round, id) })
}

// Lacks reports whether a round is yet to be judged, and new enough to be kept.
func (t Trend) Lacks(round store.RoundID) bool {
	at, found := t.find(round)
	return found && t[at].stale() || !found && (at > 0 || len(t) < TrendRounds)
}

// Percents is the accuracies of the rounds that have one.
func (t Trend) Percents() (percents []int) {
	for _, a := range t {
		if a.Choices > 0 {
			percents = append(percents, a.Percent)
		}
	}
	return percents
}

// AddAccuracy puts a round in a player's trend, if that lacks it.
func (d *Directory) AddAccuracy(a *Account, judged RoundAccuracy) {
	if !a.Accuracy.Lacks(judged.Round) {
		return
	}
	judged.Weighed = true
	trend := slices.DeleteFunc(slices.Clone(a.Accuracy), func(old RoundAccuracy) bool { return old.Round == judged.Round })
	at, _ := trend.find(judged.Round)
	trend = slices.Insert(trend, at, judged)
	a.Accuracy = trend[max(0, len(trend)-TrendRounds):]
	d.Save(a)
}
