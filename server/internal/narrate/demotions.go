package narrate

import (
	"slices"

	"president/engine"
)

// Demotion tells why a seat was sent to the last places (10.10, 10.11): Long, and Short
// in a word. It is empty for any other seat.
func (c Cast) Demotion(round engine.View, seat engine.Seat) Words {
	if !slices.Contains(round.Demoted, seat) {
		return Words{}
	}
	who, place := c.Who(seat), ", so "+ordinal(round.Place(seat))
	for _, step := range round.Steps {
		if step.Seat == seat && step.Effects.Has(engine.FinishesFoul) {
			return Words{Long: Bad.text("Foul: ").add(Plain, who+" went out on "+foulCard(c.Rules, step)+place), Short: Bad.text("foul")}
		}
	}
	return Words{Long: Bad.text(c.title(0)+" fell: ").add(Plain, who+" lost first place"+place), Short: Bad.text("fell")}
}

// foulCard names what made a last play foul (10.10).
func foulCard(rules engine.Rules, step engine.Step) string {
	switch {
	case slices.ContainsFunc(step.Cards, engine.Card.IsJoker):
		return "a joker"
	case step.Effects.Has(engine.BeatsJoker):
		return English.Text(step.Cards[0].Name())
	case step.On.Strongest(step.Play) == engine.Two:
		return English.Text(rules.Describe(engine.Play{Value: step.On.Strength(engine.Two), Count: 1}))
	}
	return "an 8"
}
