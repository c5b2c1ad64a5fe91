package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      tens,
		setting: stored(tens, "tens", "plain", "discard").switchedOn("discard"),
		menu:    []Option{houseRule("tens-discard", "tens=discard").called("tens discard", "ten discard", "10 discard", "jū-sute", "juu-sute").at(specialCards, 66)},
		powers:  func(r *Rules) powers { return powers{discard: r.one(Ten, r.stored[tens] > 0)} },
		topics:  []topic{{103, "tens", explainTens}},
		events:  []event{{66, "discard", mover, func(_ Rules, s Step) bool { return len(s.Discard) > 0 }}},
		tips: func(r Rules) []Tip {
			return []Tip{onMove(53, "tens", r.powers.discard != 0, func(s Step) bool { return len(s.Discard) > 0 })}
		},
	})
}

const tens ruleID = 38

func explainTens(r *Rules) (text, example message.Message) {
	return when(r.powers.discard != 0, says("tens")), example
}
