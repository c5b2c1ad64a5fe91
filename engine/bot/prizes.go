package bot

import "president/engine"

// What a finish is worth: the place itself, and what its rank brings to the rounds
// that follow. The proportions are those of regular bots' mean places by rank.
const (
	placeWorth     = 100
	firstCardWorth = 170 // of taking a card in the swap; and as much against losing one
	moreCardWorth  = 50  // of each further card
	openingWorth   = 100
)

// prizes is what each place is worth.
func prizes(rules engine.Rules) []int {
	prizes := make([]int, rules.Seats)
	for place := range prizes {
		prizes[place] = -place * placeWorth
	}
	for _, pair := range rules.Pairs() {
		swap := firstCardWorth + (pair.Cards-1)*moreCardWorth
		prizes[rules.RankAt(pair.High)] += swap
		prizes[rules.RankAt(pair.Low)] -= swap
	}
	if !rules.LastLeads && !rules.CardLeads {
		prizes[0] += openingWorth
	}
	return prizes
}
