package engine

func init() {
	register(rule{
		id:      13,
		setting: onOff("blind-swap", func(r *Rules) *bool { return &r.BlindSwap }),
		menu:    []Option{houseRule("blind-swap", "blind-swap=on").at(underMore, 50)},
		tips: func(r Rules) []Tip {
			return []Tip{
				onPosition(1, "blind-swap", r.Swap != [2]int{} && !r.GiveLowest && r.BlindSwap, rankedDeal),
				onPosition(2, "open-swap", r.Swap != [2]int{} && !r.GiveLowest && !r.BlindSwap, rankedDeal),
			}
		},
	})
}
