package narrate

import (
	"slices"
	"strings"

	"president/engine"
	"president/engine/english"
)

// Hand tells the reader's cards: Spoken and Brief.
func Hand(round engine.View) Words {
	return Words{
		Spoken: "You have " + english.Plural(len(round.Hand), "card") + ": " + Cards(round.Rules, round.Hand) + ".",
		Brief:  "Hand: " + typed(round.Rules, round.Hand) + ".",
	}
}

// briefTurn is the prompt on the reader's turn, with cards as they are typed. It is empty
// at any other time.
func briefTurn(round engine.View) string {
	if len(round.Legal) == 0 || round.Turn != round.Seat {
		return ""
	}
	rules, trick, inForce := round.Rules, round.Trick, ""
	for _, w := range InForce(trick) {
		inForce += " " + w.Spoken
	}
	if !trick.Open() {
		if trick.MustHold {
			inForce += " Play " + English.Text(rules.Wanted(trick)) + "."
		}
		return "Your lead: " + typed(rules, round.Hand) + "." + inForce + foulWarning(round)
	}
	turn := "You, on " + typed(rules, round.Pile()) + "." + inForce
	choices := typedChoices(round)
	if len(choices) > maxChoices {
		return turn + " Play " + English.Text(rules.Wanted(trick)) + "." + foulWarning(round)
	}
	if len(choices) == 0 {
		return turn + " Only pass."
	}
	return turn + " Play " + strings.Join(choices, ", ") + " or pass." + foulWarning(round)
}

// typedChoices has one way to make each legal play: the first, which spends the fewest jokers.
func typedChoices(round engine.View) []string {
	var named, choices []string
	for _, play := range round.Legal {
		if name := English.Text(round.Rules.Describe(play)); !play.IsPass() && !slices.Contains(named, name) {
			named, choices = append(named, name), append(choices, typed(round.Rules, round.Cards(play)))
		}
	}
	return choices
}
