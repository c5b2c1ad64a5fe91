package engine

func init() {
	register(rule{
		id:      9,
		setting: toggle("passing", "free", "final", func(r *Rules) *bool { return &r.FinalPass }),
		menu:    []Option{houseRule("no-play-after-passing", "passing=final").called("no play after passing").at(answering, 90)},
		tips: func(r Rules) []Tip {
			return []Tip{
				onMove(12, "free-pass", !r.OneTrip && !r.FinalPass, comesBackIn),
				onMove(13, "final-pass", !r.OneTrip && r.FinalPass, leavesPassersOut),
			}
		},
	})
}
