package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      28,
		setting: onOff("president-falls", func(r *Rules) *bool { return &r.PresidentFalls }),
		menu:    []Option{houseRule("bankruptcy", "president-falls=on").called("bankruptcy", "miyako-ochi").at(placesAndPoints, 20)},
		topics:  []topic{{170, "fall", explainFall}},
		events: []event{
			{20, "falling", topRank, func(_ Rules, s Step) bool { return s.Effects.Has(FellsPresident) }},
			{90, "fall", topRank, func(_ Rules, s Step) bool { return s.Effects.Has(FellsPresident) }},
		},
		tips: func(r Rules) []Tip {
			return []Tip{
				onMove(39, "president-falls", r.PresidentFalls, causes(FellsPresident)),
			}
		},
	})
}

func explainFall(r *Rules) (text, example message.Message) {
	return when(r.PresidentFalls, says("fall").With("first", r.Title(0))), example
}
