package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      11,
		setting: onOff("flying", func(r *Rules) *bool { return &r.Flying }),
		menu:    []Option{houseRule("flying", "flying=on").called("flying").at(specialCards, 90)},
		topics:  []topic{{120, "flying", explainFlying}},
		events:  []event{{30, "flight", mover, func(_ Rules, s Step) bool { return s.Flew }}},
		tips: func(r Rules) []Tip {
			return []Tip{
				onMove(25, "flying", r.Flying, flies),
			}
		},
	})
}

func explainFlying(r *Rules) (text, example message.Message) {
	return when(r.Flying, message.Sentences(says("flying"), says("flying-not").If(r.Runs != NoRuns, "runs"))), shows("flying")
}

// flightSizes is how many of the top value make a flight (5.7).
func (r *Rules) flightSizes(t *Trick) sizes {
	if !r.Flying || r.isTrump(t.Top.Value) || t.Run >= flightSize || t.Top.IsRun() {
		return 0
	}
	return size(flightSize - t.Run)
}

// Flies reports whether a play on a trick is a flight (5.7).
func (r *Rules) Flies(t Trick, play Play) bool {
	return t.led() && play.Value == t.Top.Value && !play.IsRun() && r.flightSizes(&t)&size(play.Count) != 0
}
