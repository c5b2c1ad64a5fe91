package bot

import (
	"math/rand/v2"

	"president/engine"
)

// A casual player spots one flight in flightOdds, and ignores their own habits
// one time in whimOdds.
const (
	flightOdds = 2
	whimOdds   = 8
)

// casual counts no cards and plans nothing. It sheds its lowest cards, would
// rather not break a set, and is careless with its best ones.
func casual(view *engine.View, rng *rand.Rand) engine.Cards {
	switch {
	case view.Give > 0:
		return view.Smallest()
	case view.Turn != view.Seat && rng.IntN(flightOdds) == 0:
		return view.Cards(view.Legal[0])
	case view.Turn != view.Seat || rng.IntN(whimOdds) == 0:
		return view.Smallest()
	}
	hand := view.Rules.HandOf(view.Hand)
	for _, play := range view.Legal {
		if !play.IsPass() && (hand-play.Hand()).Count(play.Value) == 0 {
			return view.Cards(play)
		}
	}
	return view.Smallest()
}
