package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      26,
		setting: onOff("suit-lock", func(r *Rules) *bool { return &r.SuitLock }),
		menu:    []Option{houseRule("suit-lock", "suit-lock=on").called("suit lock", "shibari").at(answering, 70)},
		topics:  []topic{{70, "suit-lock", explainSuitLock}},
		events:  []event{{120, "lock", mover, func(_ Rules, s Step) bool { return s.Effects.Has(Locks) }}},
		tips: func(r Rules) []Tip {
			return []Tip{
				onMove(36, "suit-lock", r.SuitLock, causes(Locks)),
			}
		},
	})
}

func explainSuitLock(r *Rules) (text, example message.Message) {
	return when(r.SuitLock, message.Sentences(says("suit-lock"),
		when(r.Jokers != NoJokers, says("suit-lock-jokers").If(r.jokersJoin() && r.Runs != NoRuns, "runs")),
		when(r.Flying, says("suit-lock-flying")), when(r.spadeThreeAnswers(), says("suit-lock-spade-three")))), shows("suit-lock")
}

// locks reports whether an answer has exactly the suits of the play it answers (10.9).
func locks(top, answer Play) bool {
	if top.IsRun() {
		return answer.IsRun() && answer.Suits() == top.Suits()
	}
	return top.Suits() != 0 && answer.Suits() == top.Suits() && top.Wild+answer.Wild == 0
}
