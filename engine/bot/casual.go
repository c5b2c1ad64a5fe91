package bot

import (
	"math/rand/v2"
	"slices"

	"president/engine"
	"president/engine/bot/internal/sight"
)

// A casual player spots one flight in flightOdds, and ignores their own habits
// one time in whimOdds.
const (
	flightOdds = 2
	whimOdds   = 8
)

// casual counts no cards and plans nothing. It sheds its lowest cards, in a run if it can, would
// rather not break a set, and is careless with its best ones.
func casual(view *engine.View, rng *rand.Rand) engine.Cards {
	switch {
	case view.Give > 0:
		return view.Smallest()
	case view.Turn != view.Seat && rng.IntN(flightOdds) == 0 && !view.FinishesFoul(view.Legal[0]):
		return view.Cards(view.Legal[0])
	case view.Turn != view.Seat || rng.IntN(whimOdds) == 0:
		return view.Smallest()
	}
	hand := view.Rules.HandOf(view.Hand)
	lowest := sight.InOrder(hand, view.Trick.Reversed()).Lowest()
	for _, play := range slices.Backward(view.Legal) {
		if play.IsRun() && play.Wild == 0 && view.Trick.Weakest(play) == lowest && !view.FinishesFoul(play) {
			return view.Cards(play)
		}
	}
	for _, play := range view.Legal {
		if !play.IsPass() && (hand-play.Hand()).Count(play.Value) == 0 && !view.FinishesFoul(play) {
			return view.Cards(play)
		}
	}
	return view.Smallest()
}
