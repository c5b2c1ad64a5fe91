package sparring

import (
	"math/rand/v2"

	"president/engine"
	"president/engine/bot"
)

// noisy is the regular bot, but one time in so many it looks for a plausible other
// move: the smallest other that wastes nothing, or a pass that saves a high card.
func noisy(oneIn int) Player {
	return func(view engine.View, rng *rand.Rand) engine.Cards {
		usual := bot.Regular.Choose(view, rng)
		if view.Give > 0 || len(usual) == len(view.Hand) || rng.IntN(oneIn) != 0 {
			return usual
		}
		t := turn{View: view, hand: view.Rules.HandOf(view.Hand)}
		t.listPlays()
		others := nearMisses(&t, usual)
		if len(others) == 0 {
			return usual
		}
		if play := others[rng.IntN(len(others))]; !play.IsPass() {
			return view.Cards(play)
		}
		return nil
	}
}

// nearMisses is the moves that a player might well make in place of the usual one.
func nearMisses(t *turn, usual engine.Cards) []engine.Play {
	meant, _ := t.Rules.PlayOn(t.Trick, usual) // it is legal
	others := make([]engine.Play, 0, 2)
	for _, play := range t.plays {
		near := meant.IsPass() || t.height(play)-t.height(meant) <= 3 && t.prizes(play) <= t.prizes(meant)
		tidy := t.splits(play) == 0 || t.Trick.Open() && t.height(play) >= int(engine.Queen)
		if near && tidy && t.prizes(play) <= 1 && play.Hand() != meant.Hand() {
			others = append(others, play)
			break
		}
	}
	if t.Trick.Open() && !meant.IsPass() && len(t.Hand) > 5 && t.height(meant) >= int(engine.Queen) {
		others = append(others, pass)
	}
	return others
}
