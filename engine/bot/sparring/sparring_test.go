package sparring

import (
	"math/rand/v2"
	"slices"
	"testing"

	"president/engine"
	"president/engine/bot"
	"president/engine/rulestest"
)

var presets = []string{"proletario", "classic", "schoolyard", "college", "french", "tycoon", "daifugo"}

func mustName(tb testing.TB, name string) Player {
	tb.Helper()
	player, ok := Named(name)
	if !ok {
		tb.Fatalf("no player %q", name)
	}
	return player
}

// playRound seats one player against copies of another, and returns its place from 1.
func playRound(tb testing.TB, round *engine.Round, at engine.Seat, one, others Player, rng *rand.Rand) int {
	for !round.Over() {
		asked := append(round.Flyers(), round.Turn())
		for seat := range engine.Seat(engine.MaxSeats) {
			if round.Giving().Has(seat) {
				asked = []engine.Seat{seat}
			}
		}
		for _, seat := range asked {
			view, player, act := round.View(seat), others, round.Play
			if seat == at {
				player = one
			}
			cards := player(view, rng)
			if view.Give > 0 {
				act = round.Give
			} else if view.Turn != seat && len(cards) == 0 {
				continue
			}
			if err := act(seat, cards); err != nil {
				tb.Fatalf("%v: %v from %v: %v", view.Rules, cards, view.Hand, err)
			}
			break
		}
	}
	return int(round.Place(at)) + 1
}

// regularsPlace is the mean place, in hundredths, of one regular bot among a player's copies.
func regularsPlace(tb testing.TB, rules engine.Rules, player Player, rounds int) int {
	rng, sum, at := rand.New(rand.NewPCG(1, 2)), 0, engine.Seat(0)
	for i := range rounds {
		round := engine.Deal(rules, i%10 > 0, rand.New(rand.NewPCG(3, uint64(i))))
		place := playRound(tb, round, at, bot.Regular.Choose, player, rng)
		sum, at = sum+place, rules.SeatOf(engine.Rank(place-1))
	}
	return 100 * sum / rounds
}

func TestMovesAreLegalAndFoulOnlyByForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 5))
	common, more := engine.Menu()
	options := slices.Concat(common, more)
	for i := range 60 {
		rules := rulestest.Parse(t, presets[i%len(presets)])
		for range i {
			rules, _ = options[rng.IntN(len(options))].Step(rules, 1-2*rng.IntN(2))
		}
		for _, e := range append(slices.Clone(roster), entry{"varied", Varied(rng)}) {
			watched := func(view engine.View, rng *rand.Rand) engine.Cards {
				cards := e.player(view, rng)
				if play, err := rules.PlayOn(view.Trick, cards); view.Give == 0 && err == nil && view.FinishesFoul(play) &&
					(view.Trick.Open() || slices.ContainsFunc(view.Legal, func(p engine.Play) bool { return !view.FinishesFoul(p) })) {
					t.Errorf("%v: %s chose to finish foul on %v", rules, e.name, cards)
				}
				return cards
			}
			playRound(t, engine.Deal(rules, i%3 > 0, rng), 0, watched, watched, rng)
		}
	}
}

func TestUnknownName(t *testing.T) {
	if _, ok := Named("regular"); ok {
		t.Error("regular is a bot level, not a sparring player")
	}
}

// This catches a player that has gone badly wrong; the arena gives exact figures.
func TestPlayersAreSound(t *testing.T) {
	rng := rand.New(rand.NewPCG(10, 11))
	varied := func(view engine.View, moves *rand.Rand) engine.Cards { return Varied(rng)(view, moves) }
	for _, e := range append(slices.Clone(roster), entry{"varied", varied}) {
		sum := 0
		for _, preset := range presets {
			sum += regularsPlace(t, rulestest.Parse(t, preset), e.player, 80)
		}
		if place := sum / len(presets); place < 205 {
			t.Errorf("regular places %d hundredths against %s", place, e.name)
		}
	}
}
