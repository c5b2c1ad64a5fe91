package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      24,
		setting: toggle("jacks", "plain", "reverse", func(r *Rules) *bool { return &r.JacksReverse }).switchedOn("reverse"),
		menu:    []Option{houseRule("jack-back", "jacks=reverse").called("jack back", "11 back", "eleven back").at(specialCards, 70)},
		powers:  func(r *Rules) powers { return powers{reverse: r.one(Jack, r.JacksReverse)} },
		topics:  []topic{{140, "jacks", explainJacks}},
		events:  []event{{110, "jacks", mover, func(_ Rules, s Step) bool { return s.Effects.Has(JackReverses) }}},
		tips: func(r Rules) []Tip {
			return []Tip{
				onMove(34, "jacks", r.JacksReverse, causes(JackReverses)),
			}
		},
	})
}

func explainJacks(r *Rules) (text, example message.Message) {
	revolutions := r.Revolution != NoRevolution
	return when(r.JacksReverse, message.Sentences(says("jacks").If(r.Runs != NoRuns, "runs"), when(revolutions, says("jacks-revolution")))),
		shows("jacks").If(revolutions, "revolution")
}
