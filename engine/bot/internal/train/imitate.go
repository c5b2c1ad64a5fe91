package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"president/engine"
	"president/engine/bot"
	"president/engine/bot/internal/network"
	"president/engine/bot/internal/policy"
	"president/engine/bot/internal/sight"
	"president/engine/bot/sparring"
)

// ordinary is one of the players that the usual policy is to predict. The held-out
// sparring players are never among them.
func ordinary(rng *rand.Rand) sparring.Player {
	switch n := rng.IntN(10); {
	case n < 1:
		return bot.Casual.Choose
	case n < 4:
		return bot.Regular.Choose
	}
	return sparring.Varied(rng)
}

// imitate plays a round among ordinary players, and learns to expect their moves.
func (w *worker) imitate(learning *policy.Policy, rules *engine.Rules) error {
	players := make([]sparring.Player, rules.Seats)
	for seat := range players {
		players[seat] = ordinary(w.rng)
	}
	round, err := w.deal(rules)
	if err != nil {
		return err
	}
	pupil, ruleRows := policy.Player{Policy: learning}, policy.RuleRows(rules)
	for !round.Over() {
		for _, seat := range append(round.Flyers(), round.Turn()) {
			view := round.View(seat)
			legal := sight.Choices(&view)
			var cards engine.Cards
			if len(legal) == 1 {
				cards = view.Cards(legal[0])
			} else {
				cards = players[seat](view, w.rng)
				play, _ := rules.PlayOn(view.Trick, cards) // an illegal one is refused below
				w.expect(&pupil, ruleRows, &view, slices.Index(legal, play))
			}
			if len(cards) == 0 && seat != view.Turn {
				continue
			}
			if err := round.Play(seat, cards); err != nil {
				return err
			}
			break
		}
	}
	return nil
}

// expect makes one of a view's choices likelier.
func (w *worker) expect(pupil *policy.Player, ruleRows []network.Row, view *engine.View, chosen int) {
	const negligible = 0.003
	s, legal := sight.Of(view), sight.Choices(view)
	var shared units
	for i, chance := range w.mind.Chances(pupil, &s, legal) {
		by := -chance
		if i == chosen {
			by++
			w.progress.add(-math.Log(float64(chance)))
		}
		if by > negligible || by < -negligible {
			w.gradient.push(&w.mind, w.mind.Firing(pupil.Policy, legal[i]), by, &shared)
		}
	}
	w.gradient.add(w.mind.Shared, &shared)
	w.gradient.add(ruleRows, &shared)
}
