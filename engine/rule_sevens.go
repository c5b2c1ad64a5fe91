package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      sevens,
		setting: stored(sevens, "sevens", "plain", "give").switchedOn("give"),
		menu:    []Option{houseRule("sevens-pass", "sevens=give").called("sevens pass", "seven pass", "7 pass", "nana-watashi").at(specialCards, 64)},
		powers:  func(r *Rules) powers { return powers{give: r.one(Seven, r.stored[sevens] > 0)} },
		topics:  []topic{{102, "sevens", explainSevens}},
		events:  []event{{65, "gift", mover, func(_ Rules, s Step) bool { return s.Given > 0 }}},
		tips: func(r Rules) []Tip {
			return []Tip{onMove(52, "sevens", r.powers.give != 0, func(s Step) bool { return s.Given > 0 })}
		},
	})
}

const sevens ruleID = 37

func explainSevens(r *Rules) (text, example message.Message) {
	return when(r.powers.give != 0, says("sevens")), example
}
