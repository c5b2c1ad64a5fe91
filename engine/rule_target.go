package engine

func init() {
	register(rule{
		id:      18,
		setting: number("target", 0, maxTarget, func(r *Rules) *int { return &r.Target }),
		menu: []Option{
			houseRule("play-to-11", "target=11").called("play to 11").at(placesAndPoints, 50),
			numbered("points-to-win", "target", 0, maxTarget).at(underMore, 90),
		},
		tips: func(r Rules) []Tip {
			return []Tip{
				onPosition(43, "target", r.Target > 0, over),
			}
		},
	})
}
