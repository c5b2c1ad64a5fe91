package narrate

import (
	"strings"
	"sync/atomic"

	"president/engine"
)

// Tip is the coach's line on one rule. Long fits 78 columns, and Short 40.
type Tip struct {
	Words
	Rule engine.Tips
}

// CoachMove explains those of the untold rules that acted in a move.
func CoachMove(rules engine.Rules, step engine.Step, untold engine.Tips) []Tip {
	return coach(rules, untold, func(t engine.Tip) bool { return t.OnMove != nil && t.OnMove(step) },
		"{2}", step.On.Strength(engine.Two).String(), "{takes}", takes(rules, topAfter(step)))
}

// takes is "the ace takes" or "the 9s take".
func takes(rules engine.Rules, top engine.Play) string {
	if top.IsRun() {
		return "the run takes"
	}
	name := English.Text(rules.Describe(top))
	name = "the " + name[strings.LastIndex(name, " ")+1:]
	if top.Count > 1 {
		return name + " take"
	}
	return name + " takes"
}

// CoachPosition explains those of the untold rules that act on a round as it stands.
func CoachPosition(round engine.View, untold engine.Tips) []Tip {
	card := "card"
	if c, ok := round.Rules.FirstLead.Card(); ok {
		card = strings.TrimPrefix(English.Text(c.Name()), "the ")
	}
	return coach(round.Rules, untold, func(t engine.Tip) bool { return t.OnPosition != nil && t.OnPosition(round) },
		"{2}", round.Trick.Strength(engine.Two).String(), "{card}", card)
}

// coach words the tips that act. Blanks are pairs of a blank and what fills it: {2} is
// the value that has the part of the 2, which a revolution changes.
func coach(rules engine.Rules, untold engine.Tips, acts func(engine.Tip) bool, blanks ...string) []Tip {
	if untold == 0 {
		return nil
	}
	var tips []Tip
	for i, t := range recentTipsOf(rules) {
		if untold&(1<<i) == 0 || !t.Applies || !acts(t) {
			continue
		}
		fill := strings.NewReplacer(blanks...).Replace
		tips = append(tips, Tip{Rule: 1 << i, Words: Words{
			Long:   Accent.text("Coach: ").add(Strong, fill(t.Long)),
			Short:  Accent.text(fill(t.Short)),
			Spoken: "Coach: " + fill(t.Long) + ".",
			Brief:  "Coach: " + fill(t.Short) + ".",
		}})
	}
	return tips
}

// lastTips spares every move the making of the list, while tables share a rule line.
var lastTips atomic.Pointer[ruleTips]

type ruleTips struct {
	rules engine.Rules
	tips  []engine.Tip
}

func recentTipsOf(rules engine.Rules) []engine.Tip {
	last := lastTips.Load()
	if last == nil || last.rules != rules {
		last = &ruleTips{rules, engine.TipsOf(rules)}
		lastTips.Store(last)
	}
	return last.tips
}
