package bot

import (
	"math/rand/v2"
	"testing"

	"president/engine"
	"president/engine/bot/internal/sight"
	"president/engine/rulestest"
)

// variedRules has every value of every setting that bears on play.
var variedRules = []string{
	"proletario", "classic", "schoolyard flying=on equal=skip",
	"classic seats=3 swap=3 twos=bomb lead-twos=off", "classic seats=7 jokers=high passing=final swap=1,2 next-lead=last",
	"schoolyard seats=12 flying=on trips=one", "classic seats=6 decks=2 jokers=trump twos=plus-one swap=3,3",
	"classic seats=5 jokers=trump joker-count=1 blind-swap=on swap=0,2", "jokers=wild equal=skip flying=on blind-swap=off",
	"college", "french seats=5", "tycoon", "daifugo", "daifugo seats=9 jacks=reverse revolution=all runs=overlap more-cards=any flying=on",
	"classic seats=3 jokers=wild runs=overlap revolution=sets foul-finish=on more-cards=higher equal=match twos=plus-one lead-twos=off",
	"jacks=reverse runs=above suit-lock=on president-falls=on first-lead=QH next-lead=card first-card=must equal=force",
}

// player chooses for the view's seat.
type player func(engine.View) engine.Cards

func (l Level) player(rng *rand.Rand) player {
	return func(view engine.View) engine.Cards { return l.Choose(view, rng) }
}

func briefExpert(rng *rand.Rand, playouts int) player {
	return func(view engine.View) engine.Cards { return Advise(view, rng, playouts).Cards }
}

// erratic does anything legal, and so gives the expert evidence that makes no sense.
func erratic(rng *rand.Rand) player {
	return func(view engine.View) engine.Cards {
		if view.Give > 0 {
			all := gifts(view.Rules.HandOf(view.Hand), view.Give)
			return view.Pick(all[rng.IntN(len(all))])
		}
		all := sight.Choices(&view)
		return view.Cards(all[rng.IntN(len(all))])
	}
}

// playRound plays a round out, flights included.
func playRound(t testing.TB, round *engine.Round, choose player) {
	t.Helper()
	for seat := range engine.Seat(engine.MaxSeats) {
		if round.Giving().Has(seat) {
			if err := round.Give(seat, choose(round.View(seat))); err != nil {
				t.Fatal(err)
			}
		}
	}
	for !round.Over() {
		for _, seat := range append(round.Flyers(), round.Turn()) {
			if cards := choose(round.View(seat)); len(cards) > 0 || seat == round.Turn() {
				if err := round.Play(seat, cards); err != nil {
					t.Fatal(err)
				}
				break
			}
		}
	}
}

func TestEveryLevelPlaysEveryRuleSetLegally(t *testing.T) {
	t.Parallel()
	for _, line := range variedRules {
		rng := seeded(1)
		players := []player{Casual.player(rng), Regular.player(rng), erratic(rng), briefExpert(rng, 10)}
		for i := range 2 {
			playRound(t, engine.Deal(rulestest.Parse(t, line), i > 0, rng), func(view engine.View) engine.Cards {
				return players[rng.IntN(len(players))](view)
			})
		}
	}
}

func TestLevelNames(t *testing.T) {
	t.Parallel()
	var level Level
	if err := level.UnmarshalText([]byte(" EXPERT ")); err != nil || level != Expert {
		t.Errorf("got %v, %v", level, err)
	}
	const want = `unknown bot level "hard"; choose casual, regular or expert`
	if err := level.UnmarshalText([]byte("hard")); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
