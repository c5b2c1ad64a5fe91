package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      22,
		setting: choice("runs", func(r *Rules) *Runs { return &r.Runs }, "off", "overlap", "above").switchedOn("above"),
		menu: []Option{
			kinds("runs",
				off,
				explained("runs=above"),
				explained("runs=overlap"),
			).called("runs", "kaidan", "sequences", "straights").at(answering, 60),
		},
		topics: []topic{{60, "runs", explainRuns}},
		tips: func(r Rules) []Tip {
			return []Tip{
				onMove(30, "runs-overlap", r.Runs == RunsOverlap, isRun),
				onMove(31, "runs-above", r.Runs == RunsAbove, isRun),
			}
		},
	})
}

func explainRuns(r *Rules) (text, example message.Message) {
	above := r.Runs == RunsAbove
	return when(r.Runs != NoRuns, message.Sentences(says("runs").If(above, "above"), when(r.jokersJoin(), says("runs-jokers")))), shows("runs").If(above, "above")
}

// Runs is whether runs are played, and what answers one (10.6).
type Runs uint8

// The kinds of run.
const (
	NoRuns Runs = iota
	RunsOverlap
	RunsAbove
)
