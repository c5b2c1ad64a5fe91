package rating

import "president/engine"

// What a seat is worth, as the log of the factor by which it multiplies a player's
// odds. These are a least-squares fit to regular bots' play under 29 rule sets;
// BenchmarkSeats shows what they leave over.
const (
	takeEdge     = 0.96 // for the higher player of a swap of one card
	takeMoreEdge = 0.76 // and for each further card
	loseEdge     = 0.42 // against the lower player
	loseMoreEdge = 0.28
	innerEdge    = 0.15 // further against the lower player of the inner pair
	jokerFactor  = 1.18 // with jokers, the best cards are better
	openingEdge  = 0.28
)

// allowance is the edge that comes with a rank.
func allowance(rules engine.Rules, rank engine.Rank) float64 {
	var edge float64
	for _, pair := range rules.Pairs() {
		more := float64(pair.Cards - 1)
		switch rank {
		case rules.RankAt(pair.High):
			edge = takeEdge + more*takeMoreEdge
		case rules.RankAt(pair.Low):
			edge = -loseEdge - more*loseMoreEdge
			if rank != rules.LastRank() {
				edge -= innerEdge
			}
		}
	}
	if rules.Jokers != engine.NoJokers {
		edge *= jokerFactor
	}
	if rules.LastLeads && rank == rules.LastRank() || !rules.LastLeads && rank == 0 {
		edge += openingEdge
	}
	return edge
}
