package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      23,
		setting: choice("revolution", func(r *Rules) *Revolution { return &r.Revolution }, "off", "sets", "all").switchedOn("sets"),
		menu: []Option{
			kinds("revolution",
				off,
				plain("revolution=sets"),
				explained("revolution=all"),
			).called("revolution", "kakumei", "revolutions").at(specialCards, 100),
		},
		topics: []topic{{130, "revolution", explainRevolution}},
		events: []event{
			{10, "revolution", mover, func(_ Rules, s Step) bool { return s.Effects.Has(Revolts) && !s.On.Revolution }},
			{11, "counter-revolution", mover, func(_ Rules, s Step) bool { return s.Effects.Has(Revolts) && s.On.Revolution }},
		},
		tips: func(r Rules) []Tip {
			return []Tip{
				onMove(32, "revolution", r.Revolution != NoRevolution, revolts(false)),
				onMove(33, "revolution-by-run", r.Revolution == RevolutionByAll, revolts(true)),
			}
		},
	})
}

func explainRevolution(r *Rules) (text, example message.Message) {
	return when(r.Revolution != NoRevolution, says("revolution").If(r.Revolution == RevolutionByAll && r.Runs != NoRuns, "runs")), shows("revolution")
}

// Revolution is what reverses the order for the rest of a round (10.7).
type Revolution uint8

// The kinds of revolution.
const (
	NoRevolution Revolution = iota
	RevolutionBySets
	RevolutionByAll
)

func (r *Rules) revolts(play Play) bool {
	if play.IsRun() {
		return r.Revolution == RevolutionByAll && play.Count >= revolutionRun
	}
	return r.Revolution != NoRevolution && play.Count >= revolutionSet
}

func revolts(byRun bool) func(Step) bool {
	return func(s Step) bool { return s.Effects.Has(Revolts) && isRun(s) == byRun }
}

// A set of revolutionSet cards or more is a revolution, and so may be a run of revolutionRun.
const (
	revolutionSet = 4
	revolutionRun = 5
)
