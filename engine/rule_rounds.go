package engine

func init() {
	register(rule{
		id:      31,
		setting: number("rounds", 0, maxRounds, func(r *Rules) *int { return &r.Rounds }),
		menu:    []Option{numbered("rounds-in-a-game", "rounds", 0, maxRounds).at(placesAndPoints, 60)},
		tips: func(r Rules) []Tip {
			return []Tip{
				onPosition(44, "rounds", r.Rounds > 0, over),
			}
		},
	})
}
