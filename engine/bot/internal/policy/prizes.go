package policy

import (
	"president/engine"
	"president/engine/bot/internal/network"
)

// Place is the mean step between the prizes of two places. The best policy is trained
// to score moves in the same unit, so that one which costs a twentieth of a place
// is e times less likely.
const Place = 20 * network.Unit

// What a finish is worth: the place itself, and what its rank brings to the rounds
// that follow. The proportions are those of regular bots' mean places by rank.
const (
	placeWorth     = 100
	firstCardWorth = 170 // of taking a card in the swap; and as much against losing one
	moreCardWorth  = 50  // of each further card
	openingWorth   = 100
)

// Prizes is what each place is worth, in units of [Place].
func Prizes(rules *engine.Rules) []int {
	prizes := make([]int, rules.Seats)
	for place := range prizes {
		prizes[place] = -place * placeWorth
	}
	for _, pair := range rules.Pairs(rules.Ranks()) {
		swap := firstCardWorth + (pair.Cards-1)*moreCardWorth
		prizes[rules.Ranks()[pair.High]] += swap
		prizes[rules.Ranks()[pair.Low]] -= swap
	}
	if !rules.LastLeads && !rules.CardLeads {
		prizes[0] += openingWorth
	}
	last := len(prizes) - 1
	span := prizes[0] - prizes[last]
	for place := range prizes {
		prizes[place] = prizes[place] * last * Place / span
	}
	return prizes
}
