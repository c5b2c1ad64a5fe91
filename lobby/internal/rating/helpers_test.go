package rating

import (
	"math/rand/v2"
	"testing"

	"president/engine"
	"president/engine/bot"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// style is a way to play.
type style func(engine.View, *rand.Rand) engine.Cards

var casual, regular style = bot.Casual.Choose, bot.Regular.Choose

func lowest(view engine.View, _ *rand.Rand) engine.Cards { return view.Smallest() }

func random(view engine.View, rng *rand.Rand) engine.Cards {
	if view.Give == 0 {
		return view.Cards(view.Legal[rng.IntN(len(view.Legal))])
	}
	var gift engine.Cards
	for _, i := range rng.Perm(len(view.Hand))[:view.Give] {
		gift = append(gift, view.Hand[i])
	}
	return gift
}

// playRound plays a real round with a style for each seat, and returns the places by seat.
func playRound(t testing.TB, rules engine.Rules, ranked bool, styles []style, rng *rand.Rand) []engine.Rank {
	t.Helper()
	round := engine.Deal(rules, ranked, rng)
	for seat := range engine.Seat(rules.Seats) {
		if round.Giving().Has(seat) {
			if err := round.Give(seat, styles[seat](round.View(seat), rng)); err != nil {
				t.Fatal(err)
			}
		}
	}
	for !round.Over() {
		seat := round.Turn()
		if err := round.Play(seat, styles[seat](round.View(seat), rng)); err != nil {
			t.Fatal(err)
		}
	}
	places := make([]engine.Rank, rules.Seats)
	for place, seat := range round.Finish() {
		places[seat] = engine.Rank(place)
	}
	return places
}
