package review

import (
	"math/rand/v2"
	"testing"

	"president/engine"
	"president/engine/bot"
	"president/engine/rulestest"
)

type player func(engine.View, *rand.Rand) engine.Cards

// playAmongRegulars is a ranked round with one seat for p.
func playAmongRegulars(tb testing.TB, rules engine.Rules, p player, own engine.Seat, rng *rand.Rand) engine.Record {
	tb.Helper()
	round := engine.Deal(rules, true, rng)
	choose := func(seat engine.Seat) engine.Cards {
		if seat == own {
			return p(round.View(seat), rng)
		}
		return bot.Regular.Choose(round.View(seat), rng)
	}
	for _, pair := range rules.Pairs(rules.Ranks()) {
		if err := round.Give(pair.High, choose(pair.High)); err != nil {
			tb.Fatal(err)
		}
	}
	for !round.Over() {
		for _, seat := range append(round.Flyers(), round.Turn()) {
			if cards := choose(seat); len(cards) > 0 || seat == round.Turn() {
				if err := round.Play(seat, cards); err != nil {
					tb.Fatal(err)
				}
				break
			}
		}
	}
	return round.Record(make([]string, rules.Seats))
}

// BenchmarkReview judges every seat's choices in a round among regular bots, as a server does.
// An iteration is a new round.
func BenchmarkReview(b *testing.B) {
	for _, line := range []string{"classic", "classic seats=12", "daifugo seats=12"} {
		b.Run(line, func(b *testing.B) {
			rules := rulestest.Parse(b, line)
			for rng := rand.New(rand.NewPCG(1, 0)); b.Loop(); {
				rec := playAmongRegulars(b, rules, bot.Regular.Choose, 0, rng)
				for seat := range engine.Seat(rules.Seats) {
					tallyOf(b, rec, seat)
				}
			}
		})
	}
}
