package narrate

import (
	"cmp"
	"strings"

	"president/engine"
	"president/engine/bot"
	"president/table"
)

// Hint tells the expert's advice on the reader's choice: Long and Spoken. The
// spoken move is the command that makes it.
func Hint(v *table.View, a bot.Advice) Words {
	onTurn := v.Round.Turn == v.You
	shown, command := "play", "play"
	switch {
	case v.Phase == table.Swapping:
		shown, command = "give", "give"
	case len(a.Cards) == 0:
		shown, command = declining(onTurn)
	case !onTurn:
		shown = "fly"
	}
	return Words{
		Long:   Accent.text("Hint: ").join(advised(v.Rules, shown, a.Cards)).because(a.Reason),
		Spoken: "Hint: " + command + around(" ", typed(v.Rules, a.Cards), "") + ". Why: " + strings.TrimSuffix(a.Reason, ".") + ".",
	}
}

// HintQuestion asks whether the reader wants a hint that has a cost: Long and Short.
func HintQuestion() Words {
	return Words{
		Long:  Accent.text("Take a hint? ").add(Strong, "Others see it, and this round cannot raise your rating."),
		Short: Accent.text("Hint? ").add(Strong, "No rating gain, and all see it."),
	}
}

// verbFor is what advice says to do in place of a step.
func verbFor(step engine.Step, a bot.Advice) string {
	if len(a.Cards) > 0 {
		return "play"
	}
	verb, _ := declining(step.OnTurn)
	return verb
}

// madeOn is a move and what it faced: "on a 7: a pass".
func madeOn(rules engine.Rules, step engine.Step) string {
	faced, made := "the lead", "a pass"
	if step.On.Open() {
		faced = "on " + Play(rules, step.On.Top)
	}
	if !step.Play.IsPass() {
		made = Play(rules, step.Play)
	}
	return faced + ": " + made
}

// wouldRather is the advice under a mark: its wordings for a screen, the fullest first, and spoken.
func wouldRather(rules engine.Rules, verb string, a bot.Advice) (shown []Line, spoken string) {
	move, better := advised(rules, " "+verb, a.Cards), badge("Better")
	return []Line{
		badge("The expert would").join(move).because(a.Reason),
		better.join(move).because(a.Reason),
		better.join(move).because(cmp.Or(a.ShortReason, a.Reason)),
		better.join(move),
	}, "Better: " + verb + around(" ", Cards(rules, a.Cards), "") + ". Why: " + strings.TrimSuffix(a.Reason, ".") + "."
}

// declining is the advice to play no cards.
func declining(onTurn bool) (shown, spoken string) {
	if onTurn {
		return "pass", "pass"
	}
	return "do not fly", "wait"
}

func advised(rules engine.Rules, move string, cards engine.Cards) Line {
	if len(cards) == 0 {
		return Strong.text(move)
	}
	return Strong.text(move + " ").join(briefly(Strong, rules, cards))
}

func (l Line) because(reason string) Line { return l.add(Muted, " · ").add(Plain, reason) }
