package engine

import (
	"math/rand/v2"
	"slices"

	"president/engine/message"
)

func init() {
	register(rule{
		id:      34,
		setting: toggle("spare-cards", "dealt", "aside", func(r *Rules) *bool { return &r.EvenDeal }),
		menu:    []Option{houseRule("even-deal", "spare-cards=aside").called("even deal", "an even deal").at(underMore, 15)},
		topics:  []topic{{22, "even-deal", explainEvenDeal}},
		tips: func(r Rules) []Tip {
			return []Tip{onPosition(49, "even-deal", r.Aside() > 0, opening)}
		},
	})
}

func explainEvenDeal(r *Rules) (text, example message.Message) {
	return when(r.Aside() > 0, says("even-deal").Count(r.Aside())), example
}

// Aside is how many cards nobody is dealt (11.3).
func (r *Rules) Aside() int {
	if !r.EvenDeal {
		return 0
	}
	return len(r.Deck()) % r.Seats
}

// setAside takes the spare cards out of a shuffled deck, which never include the first-lead card.
func (r *Rules) setAside(deck Cards, rng *rand.Rand) Cards {
	first, byCard := r.FirstCard()
	for range r.Aside() {
		at := slices.IndexFunc(deck, func(c Card) bool { return !byCard || c != first })
		deck = slices.Delete(deck, at, at+1)
		rng.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] }) // or that card would drift to the front
	}
	return deck
}
