package narrate

import (
	"strings"
	"sync/atomic"

	"president/engine"
)

// Tips is a set of the rules that the coach explains. The numbers are stored.
type Tips uint64

// Tip is the coach's line on one rule. Long fits 78 columns, and Short 40.
type Tip struct {
	Words
	Rule Tips
}

// TipsUnder is every rule that can act under a rule line.
func TipsUnder(rules engine.Rules) Tips {
	var all Tips
	for i, t := range tipsOf(rules) {
		if t.applies {
			all |= 1 << i
		}
	}
	return all
}

// CoachMove explains those of the untold rules that acted in a move.
func CoachMove(rules engine.Rules, step engine.Step, untold Tips) []Tip {
	return coach(rules, untold, func(t tip) bool { return t.onMove != nil && t.onMove(step) },
		"{2}", step.On.Strength(engine.Two).String(), "{takes}", takes(rules, topAfter(step)))
}

// takes is "the ace takes" or "the 9s take".
func takes(rules engine.Rules, top engine.Play) string {
	if top.IsRun() {
		return "the run takes"
	}
	name := rules.Describe(top)
	name = "the " + name[strings.LastIndex(name, " ")+1:]
	if top.Count > 1 {
		return name + " take"
	}
	return name + " takes"
}

// CoachPosition explains those of the untold rules that act on a round as it stands.
func CoachPosition(round engine.View, untold Tips) []Tip {
	card := "card"
	if c, ok := round.Rules.FirstLead.Card(); ok {
		card = strings.TrimPrefix(c.Name(), "the ")
	}
	return coach(round.Rules, untold, func(t tip) bool { return t.onPosition != nil && t.onPosition(round) },
		"{2}", round.Trick.Strength(engine.Two).String(), "{card}", card)
}

// coach words the tips that act. Blanks are pairs of a blank and what fills it: {2} is
// the value that has the part of the 2, which a revolution changes.
func coach(rules engine.Rules, untold Tips, acts func(tip) bool, blanks ...string) []Tip {
	if untold == 0 {
		return nil
	}
	var tips []Tip
	for i, t := range recentTipsOf(rules) {
		if untold&(1<<i) == 0 || !t.applies || !acts(t) {
			continue
		}
		fill := strings.NewReplacer(blanks...).Replace
		tips = append(tips, Tip{Rule: 1 << i, Words: Words{
			Long:   Accent.text("Coach: ").add(Strong, fill(t.long)),
			Short:  Accent.text(fill(t.short)),
			Spoken: "Coach: " + fill(t.long) + ".",
			Brief:  "Coach: " + fill(t.short) + ".",
		}})
	}
	return tips
}

// lastTips spares every move the making of the list, while tables share a rule line.
var lastTips atomic.Pointer[ruleTips]

type ruleTips struct {
	rules engine.Rules
	tips  []tip
}

func recentTipsOf(rules engine.Rules) []tip {
	last := lastTips.Load()
	if last == nil || last.rules != rules {
		last = &ruleTips{rules, tipsOf(rules)}
		lastTips.Store(last)
	}
	return last.tips
}
