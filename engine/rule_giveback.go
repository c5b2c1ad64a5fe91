package engine

func init() {
	register(rule{
		id:      35,
		setting: toggle("give-back", "choice", "lowest", func(r *Rules) *bool { return &r.GiveLowest }),
		menu: []Option{
			houseRule("president-gives-worst", "give-back=lowest").called("the president gives his worst", "president gives his worst").at(underMore, 45),
		},
		tips: func(r Rules) []Tip {
			return []Tip{onPosition(50, "give-lowest", r.GiveLowest && r.Swap != [2]int{}, rankedOpening)}
		},
	})
}

// weakest is the cards that a pair's higher player owes under give-back=lowest (11.4).
func (r *Round) weakest(pair Pair) Cards { return r.hands[pair.High][:pair.Cards:pair.Cards] }
