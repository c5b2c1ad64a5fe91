package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      16,
		setting: toggle("order", "down", "up", func(r *Rules) *bool { return &r.OrderUp }),
		menu: []Option{
			kinds("seating-order",
				plain("order=down"),
				plain("order=up"),
			).at(underMore, 70),
		},
		topics: []topic{{180, "ranks", explainRanks}},
		tips: func(r Rules) []Tip {
			return []Tip{
				onPosition(45, "order-up", r.OrderUp, rankedOpening),
			}
		},
	})
}

func explainRanks(r *Rules) (text, example message.Message) {
	var titles []message.Message
	for rank := range Rank(r.Seats) {
		if r.title(rank) == r.title(rank-1) {
			titles[len(titles)-1] = r.Title(rank).In("plural")
		} else {
			titles = append(titles, r.Title(rank))
		}
	}
	return says("ranks").If(r.OrderUp, "up").With("titles", message.And(titles...)).With("first", r.Title(0)).With("last", r.Title(r.LastRank())), example
}
