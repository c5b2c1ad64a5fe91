package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      16,
		setting: choice("order", func(r *Rules) *Order { return &r.Order }, "down", "up", "fixed"),
		menu: []Option{
			houseRule("fixed-seats", "order=fixed").called("nobody changes seats", "fixed seats").at(underMore, 71),
			kinds("seating-order",
				plain("order=down"),
				plain("order=up"),
			).at(underMore, 70),
		},
		topics: []topic{{180, "ranks", explainRanks}},
		tips: func(r Rules) []Tip {
			return []Tip{
				onPosition(45, "order-up", r.Order == OrderUp, rankedOpening),
				onPosition(54, "order-fixed", r.Order == OrderFixed, rankedOpening),
			}
		},
	})
}

// Order is where the ranks sit (3.3, 11.5).
type Order uint8

// The orders.
const (
	OrderDown Order = iota
	OrderUp
	OrderFixed
)

func explainRanks(r *Rules) (text, example message.Message) {
	var titles []message.Message
	for rank := range Rank(r.Seats) {
		if r.title(rank) == r.title(rank-1) {
			titles[len(titles)-1] = r.Title(rank).In("plural")
		} else {
			titles = append(titles, r.Title(rank))
		}
	}
	return says("ranks").If(r.Order == OrderUp, "up").If(r.Order == OrderFixed, "fixed").With("titles", message.And(titles...)).With("first", r.Title(0)).With("last", r.Title(r.LastRank())), example
}
