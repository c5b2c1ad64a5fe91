package engine

func init() {
	register(rule{
		id:      4,
		setting: number("joker-count", 1, 2, func(r *Rules) *int { return &r.JokerCount }),
		menu:    []Option{numbered("jokers-per-deck", "joker-count", 1, 2).at(underMore, 20)},
	})
}
