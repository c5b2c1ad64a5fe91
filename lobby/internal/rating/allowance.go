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

// A gift of the weakest cards is worse for both players. These were set by hand from the same
// benchmark, as were the factors for the pack and for parting with cards.
const (
	lowestTakeFactor = 0.82
	lowestLoseFactor = 1.12
)

// A President who does not win again falls, and the further the more seats there are.
// These and the factors in swapFactor are a second such fit, under 42 rule sets.
const (
	fallFactor   = 0.63 // on every edge
	fallEdge     = 0.47 // against the President, at three seats
	fallSeatEdge = 0.32 // and for each further seat
)

// allowance is the edge that comes with a rank.
func allowance(rules engine.Rules, rank engine.Rank) float64 {
	var edge float64
	for _, pair := range rules.Pairs(rules.Ranks()) {
		more := float64(pair.Cards - 1)
		switch rank {
		case rules.Ranks()[pair.High]:
			if edge = takeEdge + more*takeMoreEdge; rules.GiveLowest {
				edge *= lowestTakeFactor
			}
		case rules.Ranks()[pair.Low]:
			edge = -loseEdge - more*loseMoreEdge
			if rank != rules.LastRank() {
				edge -= innerEdge
			}
			if rules.GiveLowest {
				edge *= lowestLoseFactor
			}
		}
	}
	edge *= swapFactor(rules)
	if !rules.CardLeads && (rules.LastLeads && rank == rules.LastRank() || !rules.LastLeads && rank == 0) {
		edge += openingEdge
	}
	if rules.PresidentFalls {
		if edge *= fallFactor; rank == 0 {
			edge -= fallEdge + fallSeatEdge*float64(rules.Seats-3)
		}
	}
	return edge
}

// swapFactor is how far the house rules change what the best cards are worth.
func swapFactor(rules engine.Rules) float64 {
	factor := 1.0
	for _, rule := range []struct {
		inForce bool
		factor  float64
	}{
		{rules.Jokers != engine.NoJokers, jokerFactor},
		{rules.SuitLock, 0.94},
		{rules.Revolution != engine.NoRevolution, 0.85},
		{rules.FoulFinish, 0.80},
		{rules.EqualForces, 0.80},
		{rules.JacksReverse, 0.73},
		{rules.MoreCards == engine.MoreCardsOfAnyValue, 0.61},
		{rules.Pack == engine.SpanishPack && rules.Jokers == engine.NoJokers, 1.10},
		{rules.Pack == engine.SkatPack && rules.Jokers == engine.NoJokers, 1.20},
		{rules.Parts(), 0.80},
	} {
		if rule.inForce {
			factor *= rule.factor
		}
	}
	return factor
}
