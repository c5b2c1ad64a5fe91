package bot

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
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
	"german", "spanish seats=7 order=fixed spare-cards=aside", "german seats=12 spare-cards=aside give-back=choice next-lead=card first-card=must",
	"daifugo sevens=give tens=discard skip-card=5", "classic highest=A seats=5 spare-cards=aside skip-card=2 trips=one give-back=lowest blind-swap=on",
	"daifugo pack=40 highest=A jokers=wild runs=overlap sevens=give skip-card=J jacks=reverse flying=on order=fixed seats=5 spare-cards=aside",
	"classic jokers=trump twos=plus-one sevens=give tens=discard pack=32 decks=2 seats=6 president-falls=on spare-cards=aside skip-card=7",
	"proletario sevens=give tens=discard",
	"schoolyard seats=3 sevens=give tens=discard foul-finish=on flying=on equal=force skip-card=10 revolution=sets",
}

var mixes = flag.Int("mixes", 2, "how many random mixes of settings join the varied rules")

// everyRules is the varied rules, and some random mixes of all settings.
func everyRules(t testing.TB) []string {
	common, more := engine.Menu()
	lines, options, rng := slices.Clone(variedRules), slices.Concat(common, more)[1:], seeded(11) // the first is the preset
	for range *mixes {
		rules := rulestest.Parse(t, fmt.Sprint("classic seats=", 3+rng.IntN(10)))
		for range 60 {
			rules, _ = options[1+rng.IntN(len(options)-1)].Step(rules, 1) // any but the seats
		}
		lines = append(lines, rules.String())
	}
	return lines
}

// player chooses for the view's seat.
type player func(engine.View) (cards, with engine.Cards)

func (l Level) player(rng *rand.Rand) player {
	return func(view engine.View) (cards, with engine.Cards) { return l.Decide(view, rng) }
}

func briefExpert(rng *rand.Rand, playouts int) player {
	return func(view engine.View) (cards, with engine.Cards) {
		advice := Advise(view, rng, playouts)
		return advice.Cards, advice.With
	}
}

// erratic does anything legal, and so gives the expert evidence that makes no sense.
func erratic(rng *rand.Rand) player {
	return func(view engine.View) (cards, with engine.Cards) {
		if view.Give > 0 {
			all := gifts(view.Rules.HandOf(view.Hand), view.Give)
			return view.Pick(all[rng.IntN(len(all))]), nil
		}
		all := sight.Choices(&view)
		cards = view.Cards(all[rng.IntN(len(all))])
		for range view.Parting(cards).Len() {
			left := without(view.Spare(cards), with)
			with = append(with, left[rng.IntN(len(left))])
		}
		return cards, with
	}
}

// playRound plays a round out, flights included.
func playRound(t testing.TB, round *engine.Round, choose player) {
	t.Helper()
	for seat := range engine.Seat(engine.MaxSeats) {
		if round.Giving().Has(seat) {
			gift, _ := choose(round.View(seat))
			if err := round.Give(seat, gift); err != nil {
				t.Fatal(err)
			}
		}
	}
	for !round.Over() {
		for _, seat := range append(round.Flyers(), round.Turn()) {
			if cards, with := choose(round.View(seat)); len(cards) > 0 || seat == round.Turn() {
				if err := round.Make(round.View(seat).Move(cards, with)); err != nil {
					t.Fatal(err)
				}
				break
			}
		}
	}
}

func TestEveryLevelPlaysEveryRuleSetLegally(t *testing.T) {
	t.Parallel()
	for _, line := range everyRules(t) {
		rng := seeded(1)
		players := []player{Casual.player(rng), Regular.player(rng), erratic(rng), briefExpert(rng, 10)}
		for i := range 2 {
			playRound(t, engine.Deal(rulestest.Parse(t, line), i > 0, rng), func(view engine.View) (cards, with engine.Cards) {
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
