package narrate

import (
	"fmt"
	"slices"

	"president/engine"
	"president/engine/english"
	"president/table"
)

// maxChoices is the most plays that a prompt reads out. Past it, the rule is shorter.
const maxChoices = 8

const passingTrick = "You pass for the rest of this trick"

// Prompt tells what the table waits for. Long offers flight, if the reader has one
// ready. Spoken is empty while the wait is for a bot, which is never long.
func Prompt(v *table.View, flight engine.Cards) Words {
	switch {
	case v.PausedBy != "":
		return pause(v)
	case v.Phase == table.Gathering, v.AwaitsHost:
		return dealing(v)
	case v.Phase == table.Swapping:
		return Words{Long: swapLine(v), Spoken: swapSentence(v.Round)}
	case v.Passing:
		return Words{Long: passingLine(v)}
	case v.Phase == table.Playing:
		return Words{Long: playLine(v, flight), Spoken: playSentence(v), Brief: briefTurn(v.Round)}
	}
	return Words{}
}

// passingLine has no spoken form: the pass itself is told in a moment.
func passingLine(v *table.View) Line {
	if v.PassesTrick {
		return Muted.text(passingTrick)
	}
	return Muted.text("Nothing to play: passing for you")
}

func swapLine(v *table.View) Line {
	swap := Accent.text("The swap: ")
	for _, pair := range v.Rules.Pairs() {
		switch {
		case pair.High == v.You && v.Round.Give > 0:
			return swap.add(Plain, "choose "+english.Plural(pair.Cards, "card")+" to give to "+v.Seats[pair.Low].Name)
		case pair.Low == v.You && v.Round.Giving.Has(pair.High):
			best := "your best card goes"
			if pair.Cards > 1 {
				best = fmt.Sprintf("your %d best cards go", pair.Cards)
			}
			return swap.add(Plain, best+" to "+v.Seats[pair.High].Name+", who picks what you get")
		}
	}
	return Muted.text("The swap: waiting for the top ranks to choose")
}

func swapSentence(round engine.View) string {
	switch {
	case round.Give > 0:
		return fmt.Sprintf("Choose %s to give away, as in: give %s.", english.Plural(round.Give, "card"), typed(round.Rules, round.Smallest()))
	case len(round.Owed) > 0:
		return fmt.Sprintf("The swap will take %s from you.", Cards(round.Rules, round.Owed))
	}
	return "Cards are being swapped."
}

func playLine(v *table.View, flight engine.Cards) Line {
	round, yourTurn := v.Round, Accent.text("Your turn: ")
	switch onTurn, duel := round.Turn == v.You, duelOn(v.Rules, round.Trick.Top); {
	case flight != nil && onTurn:
		return badge("You can fly!").add(Accent, " Your turn: ").add(Plain, "press ").add(Accent, "f").add(Plain, ", or play on")
	case flight != nil:
		return badge("You can fly!").add(Plain, " Press ").add(Accent, "f").add(Plain, " for ").join(briefly(Plain, v.Rules, flight))
	case duel && onTurn:
		return badge("Joker duel").add(Accent, " Your turn: ").add(Plain, English.Text(v.Rules.Wanted(round.Trick)))
	case duel:
		return badge("Joker duel").add(Plain, " "+v.Seats[round.Turn].Name+" holds the colour joker")
	case v.PassesTrick:
		return Muted.text(passingTrick)
	case !onTurn && v.Seats[round.Turn].Awaited:
		return Muted.text(awaiting(v, round.Turn))
	case !onTurn:
		return Muted.text("Waiting for " + v.Seats[round.Turn].Name)
	case !round.Trick.Open():
		return yourTurn.add(Plain, "lead "+English.Text(v.Rules.Wanted(round.Trick)))
	case mustPass(round):
		return yourTurn.add(Plain, "you "+cannotBeat(round))
	}
	return yourTurn.add(Plain, English.Text(v.Rules.Wanted(round.Trick)))
}

// Unplayable tells why the reader cannot give or play a value, and what they can: Long.
func Unplayable(round engine.View, value engine.Value) Words {
	switch {
	case round.Give > 0:
		return Words{Long: Bad.text(fmt.Sprintf("You have no %v left to give", value))}
	case mustPass(round):
		return Words{Long: Bad.text("You " + cannotBeat(round))}
	}
	return Words{Long: Bad.text(fmt.Sprintf("No %v to play. Wanted: %s", value, English.Text(round.Rules.Wanted(round.Trick))))}
}

func mustPass(round engine.View) bool { return len(round.Legal) > 0 && round.Legal[0].IsPass() }

func cannotBeat(round engine.View) string {
	t := round.Trick
	top := English.Text(round.Rules.Describe(t.Top))
	if t.Lock != 0 && !t.Top.IsRun() {
		top += " in " + t.Lock.String()
	}
	switch {
	case t.MustMatch:
		return "cannot match " + top + ", so pass"
	case t.Reversed() && t.Top.Value < engine.Joker:
		return "cannot go below " + top + ", so pass"
	}
	return "cannot beat " + top + ", so pass"
}

func playSentence(v *table.View) string {
	switch round := v.Round; {
	case len(round.Legal) > 0 && round.Turn == v.You:
		return turnSentence(round)
	case len(round.Legal) > 0:
		return fmt.Sprintf("You can fly now: play %s.", typed(v.Rules, round.Cards(round.Legal[0])))
	case v.Seats[round.Turn].Awaited:
		return awaiting(v, round.Turn) + "."
	case !v.Seats[round.Turn].Bot && !v.Seats[round.Turn].Away:
		return fmt.Sprintf("It is %s's turn.", v.Seats[round.Turn].Name)
	}
	return ""
}

func turnSentence(round engine.View) string {
	rules, inForce := round.Rules, ""
	for _, w := range InForce(round.Trick) {
		inForce += " " + w.Spoken
	}
	if !round.Trick.Open() {
		return fmt.Sprintf("Your lead.%s You hold %s. Play %s.%s", inForce, Cards(rules, round.Hand), English.Text(rules.Wanted(round.Trick)), foulWarning(round))
	}
	top := round.Trick.Top
	top.Wild = 0 // they make no difference to the answer
	turn := "Your turn, on " + Play(rules, top) + "." + inForce
	switch choices := choicesOf(round); {
	case len(choices) == 0:
		return turn + " You can only pass."
	case len(choices) > maxChoices:
		return turn + " Play " + English.Text(rules.Wanted(round.Trick)) + "." + foulWarning(round)
	default:
		return turn + " Play " + english.Series(choices, "or") + ", or pass."
	}
}

// foulWarning is a sentence to follow a prompt that does not list its plays.
func foulWarning(round engine.View) string {
	if slices.ContainsFunc(round.Legal, round.FinishesFoul) {
		return " Playing all that you hold would be a foul finish."
	}
	return ""
}

// choicesOf names the legal plays, each in the way that spends the fewest jokers.
// A set that can be made in several suits is named without them.
func choicesOf(round engine.View) []string {
	var named, choices []string
	for i, play := range round.Legal {
		name := English.Text(round.Rules.Describe(play))
		if play.IsPass() || slices.Contains(named, name) {
			continue
		}
		choice := Play(round.Rules, play)
		if set := suitless(play); slices.ContainsFunc(round.Legal[i+1:], func(p engine.Play) bool { return suitless(p) == set }) {
			choice = Play(round.Rules, set)
		}
		if round.Flies(play) {
			choice += " to fly"
		}
		if round.FinishesFoul(play) {
			choice += " for a foul finish"
		}
		named, choices = append(named, name), append(choices, choice)
	}
	return choices
}

// suitless is a set without its suits, or a run as it is.
func suitless(play engine.Play) engine.Play {
	if play.IsRun() {
		return play
	}
	return engine.Play{Value: play.Value, Count: play.Count, Wild: play.Wild}
}
