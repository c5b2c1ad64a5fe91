package lines

import (
	"fmt"
	"slices"
	"time"

	"president/engine"
	"president/table"
	"president/table/narrate/english"
)

// maxChoices is the most plays that a prompt reads out. Past it, the rule is shorter.
const maxChoices = 8

// ask says what the table waits for, and how long the listener has if it is them.
func (n *narrator) ask() {
	v := n.table
	n.prompt = promptOf(v)
	if n.prompt == "" {
		return
	}
	left := english.Plural(int(max(0, time.Until(v.Deadline)).Round(time.Second).Seconds()), "second")
	switch {
	case v.Deadline.IsZero():
		n.say("%s", n.prompt)
	case v.Phase == table.Gathering:
		n.say("%s It starts by itself in %s.", n.prompt, left)
	case v.Round.Give > 0, v.Phase == table.Playing && v.Round.Turn == v.You:
		n.say("%s %s.", n.prompt, left)
	default:
		n.say("%s", n.prompt)
	}
}

// promptOf is empty while the table waits for a bot, which is never for long.
func promptOf(v *table.View) string {
	round := v.Round
	switch {
	case v.Phase == table.Gathering && v.You != engine.NoSeat:
		return "Type deal to start the game."
	case v.Phase == table.Gathering:
		return "The game has not started."
	case round.Give > 0:
		return fmt.Sprintf("Choose %s to give away, as in: give %s.", english.Plural(round.Give, "card"), typed(v.Rules, round.Smallest()))
	case len(round.Owed) > 0:
		return fmt.Sprintf("The swap will take %s from you.", cardWords(v.Rules, round.Owed))
	case v.Phase == table.Swapping:
		return "Cards are being swapped."
	case len(round.Legal) > 0 && round.Turn == v.You:
		return turnPrompt(round)
	case len(round.Legal) > 0:
		return fmt.Sprintf("You can fly now: play %s.", typed(v.Rules, round.Cards(round.Legal[0])))
	case v.Phase == table.Playing && !v.Seats[round.Turn].Bot && !v.Seats[round.Turn].Away:
		return fmt.Sprintf("It is %s's turn.", v.Seats[round.Turn].Name)
	}
	return ""
}

func turnPrompt(round engine.View) string {
	rules := round.Rules
	if !round.Trick.Open() {
		return fmt.Sprintf("Your lead. You hold %s. Play %s.", cardWords(rules, round.Hand), rules.Wanted(round.Trick))
	}
	turn := "Your turn, on " + rules.Describe(round.Trick.Top) + "."
	switch choices := choicesOf(round); {
	case len(choices) == 0:
		return turn + " You can only pass."
	case len(choices) > maxChoices:
		return turn + " Play " + rules.Wanted(round.Trick) + "."
	default:
		return turn + " Play " + english.Series(choices, "or") + ", or pass."
	}
}

// choicesOf names the legal plays, each in the way that spends the fewest jokers.
func choicesOf(round engine.View) []string {
	var named []engine.Play
	var choices []string
	for _, play := range round.Legal {
		set := engine.Play{Value: play.Value, Count: play.Count}
		if play.IsPass() || slices.Contains(named, set) {
			continue
		}
		choice := playWords(round.Rules, play)
		if round.Flies(play) {
			choice += " to fly"
		}
		named, choices = append(named, set), append(choices, choice)
	}
	return choices
}
