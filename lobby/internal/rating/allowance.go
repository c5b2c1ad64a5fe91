package rating

import "president/engine"

// What a seat is worth, as the log of the factor by which it multiplies a player's odds.
const (
	firstCardEdge = 0.7 // of taking a card in the swap; and as much against losing one
	moreCardEdge  = 0.4 // of each further card
)

// allowance is the edge that comes with a rank.
func allowance(rules engine.Rules, rank engine.Rank) float64 {
	var edge float64
	for _, pair := range rules.Pairs() {
		swap := firstCardEdge + float64(pair.Cards-1)*moreCardEdge
		switch rank {
		case rules.RankAt(pair.High):
			edge += swap
		case rules.RankAt(pair.Low):
			edge -= swap
		}
	}
	return edge
}
