package sparring

import (
	"math/rand/v2"
	"slices"

	"president/engine"
	"president/engine/bot"
)

// noisy is the regular bot, but one time in so many it looks for a plausible other
// move: one of the two smallest that waste nothing, or a pass.
func noisy(oneIn int) Player {
	return func(view engine.View, rng *rand.Rand) engine.Cards {
		usual := bot.Regular.Choose(view, rng)
		if view.Give > 0 || len(usual) == len(view.Hand) || rng.IntN(oneIn) != 0 {
			return usual
		}
		t := turn{View: view, hand: view.Rules.HandOf(view.Hand)}
		t.listPlays()
		spent := view.Rules.HandOf(usual)
		others := make([]engine.Play, 0, 3)
		for _, play := range t.plays {
			tidy := t.splits(play) == 0 || t.Trick.Open() && t.height(play) >= int(engine.Jack)
			sameCards := func(other engine.Play) bool { return other.Hand() == play.Hand() }
			if len(others) < 2 && tidy && t.prizes(play) <= 1 && (t.Trick.Open() || t.prizes(play) == 0) &&
				play.Hand() != spent && !slices.ContainsFunc(others, sameCards) {
				others = append(others, play)
			}
		}
		if t.Trick.Open() && len(usual) > 0 && len(view.Hand) > 4 {
			others = append(others, pass)
		}
		if len(others) == 0 {
			return usual
		}
		if play := others[rng.IntN(len(others))]; !play.IsPass() {
			return view.Cards(play)
		}
		return nil
	}
}
