package engine

func init() {
	register(rule{
		id:      1,
		setting: number("seats", minSeats, MaxSeats, func(r *Rules) *int { return &r.Seats }),
		menu:    []Option{numbered("seats", "seats", minSeats, MaxSeats).at(game, 10)},
	})
}
