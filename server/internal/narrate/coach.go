package narrate

import (
	"iter"
	"sync/atomic"

	"president/engine"
	"president/engine/message"
)

// Tip is the coach's line on one rule. Long fits 78 columns, and Short 40.
type Tip struct {
	Words
	Rule engine.Tips
}

// CoachMove explains those of the untold rules that acted in a move.
func (p *Printer) CoachMove(rules engine.Rules, step engine.Step, untold engine.Tips) (tips []Tip) {
	for t := range untoldTips(rules, untold) {
		if t.OnMove != nil && t.OnMove(step) {
			top := step.Top()
			name, n := message.New("play.the-set"), int(top.Count)
			if top.IsRun() {
				name, n = message.New("play.the-run"), 1
			}
			tips = append(tips, p.coachTip(t, &rules, step.On, t.Message.Count(n).With("top", name.Count(n).With("value", rules.FaceOf(min(top.Value, engine.Joker)).Name()))))
		}
	}
	return tips
}

// CoachPosition explains those of the untold rules that act on a round as it stands.
func (p *Printer) CoachPosition(round engine.View, untold engine.Tips) (tips []Tip) {
	for t := range untoldTips(round.Rules, untold) {
		if t.OnPosition != nil && t.OnPosition(round) {
			card, _ := round.Rules.FirstCard()
			tips = append(tips, p.coachTip(t, &round.Rules, round.Trick, t.Message.With("card", card.Name())))
		}
	}
	return tips
}

func (p *Printer) coachTip(t *engine.Tip, rules *engine.Rules, on engine.Trick, tip message.Message) Tip {
	tip = withOrder(tip, rules, on).With("low", rules.FaceOf(engine.Three).Name())
	said := message.New("tip.coach").With("tip", tip)
	return Tip{Rule: t.Bit, Words: Words{
		Long:   p.Line(said, Info, Strong),
		Short:  p.Line(Short(tip), Info, Info),
		Spoken: p.speak(said.In("spoken")),
	}}
}

func untoldTips(rules engine.Rules, untold engine.Tips) iter.Seq[*engine.Tip] {
	return func(yield func(*engine.Tip) bool) {
		all := recentTipsOf(rules)
		for i := range all {
			if t := &all[i]; t.Applies && untold&t.Bit != 0 && !yield(t) {
				return
			}
		}
	}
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
