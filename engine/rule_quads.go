package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      20,
		setting: toggle("quads", "plain", "clear", func(r *Rules) *bool { return &r.QuadsClear }).switchedOn("clear"),
		menu:    []Option{houseRule("four-of-a-kind-clears", "quads=clear").called("four of a kind clears").at(specialCards, 80)},
		topics:  []topic{{110, "quads", explainQuads}},
		events:  []event{{170, "quads", mover, func(_ Rules, s Step) bool { return s.Effects.Has(quadsClear) && !s.Flew }}},
		tips: func(r Rules) []Tip {
			return []Tip{
				onMove(28, "quads", r.QuadsClear, causes(quadsClear)),
			}
		},
	})
}

func explainQuads(r *Rules) (text, example message.Message) {
	return when(r.QuadsClear, says("quads")), when(r.allowsMatch(), shows("quads"))
}
