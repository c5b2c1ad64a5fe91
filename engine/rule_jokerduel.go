package engine

func init() {
	register(rule{
		id:      5,
		setting: onOff("joker-duel", func(r *Rules) *bool { return &r.JokerDuel }),
		menu: []Option{
			kinds("joker-duel",
				plain("joker-duel=off"),
				plain("joker-duel=on"),
			).at(underMore, 30),
		},
		events: []event{
			{40, "duel", mover, func(r Rules, s Step) bool { return s.Taker == NoSeat && r.IsDuel(s.Top()) }},
			{50, "duel-won", mover, func(r Rules, s Step) bool { return r.IsDuel(s.On.Top) && !s.Play.IsPass() }},
		},
		tips: func(r Rules) []Tip {
			return []Tip{
				onMove(20, "joker-duel", r.Jokers == TrumpJokers && r.JokerDuel && r.JokerCount > 1, blackJoker),
			}
		},
	})
}

// IsDuel reports whether a top play is a black joker that only the colour one answers (5.5).
func (r *Rules) IsDuel(top Play) bool { return r.Jokers == TrumpJokers && top.Value == Joker }
