package bot

import (
	"math"
	"testing"

	"president/engine"
	"president/engine/rulestest"
)

func judge(t testing.TB, view engine.View, cards, with engine.Cards, playouts int) (Advice, bool) {
	t.Helper()
	played, err := view.Rules.PlayOn(engine.Trick{}, cards)
	if err != nil {
		t.Fatal(err)
	}
	c := NewCritique(view, played, with, seeded(1), playouts)
	for !c.Done() {
		c.Step()
	}
	return c.Better()
}

// ending is seat 0's view when it is to lead, and every other card has been played.
func ending(t *testing.T, hands ...string) engine.View {
	t.Helper()
	return endingUnder(t, "classic", hands...)
}

func endingUnder(t *testing.T, line string, hands ...string) engine.View {
	t.Helper()
	rules := rulestest.Parse(t, line)
	v := engine.View{Rules: rules, Hand: mustCards(t, hands[0])}
	gone := rules.HandOf(rules.Deck())
	var held []engine.Hand
	for _, text := range hands {
		hand := rules.HandOf(mustCards(t, text))
		held, v.Counts, gone = append(held, hand), append(v.Counts, hand.Len()), gone-hand
	}
	for gone != 0 {
		play := engine.Play{Value: gone.Lowest(), Count: uint8(gone.Count(gone.Lowest()))}
		v.Steps, gone = append(v.Steps, engine.Step{Play: play}), gone-play.Hand()
	}
	position := v.Suppose(held)
	v.Legal = position.Plays(v.Seat, nil)
	return v
}

func TestACritiqueMarksOnlyWhatIsClearlyWorse(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct{ name, hand, played, better string }{
		{"a sure way out thrown away", "3C 2C", "3C", "2C"},
		{"the last set broken", "4C 4D", "4C", "4C 4D"},
		{"the expert's own move", "3C 2C", "2C", ""},
		{"another sure way out", "3C AC 2C", "2C", ""},
		{"a slower way out", "3C 2C 2D", "2C 2D", ""},
		{"other suits", "3C 2C 2D", "2D", ""},
	} {
		t.Run(tc.name, func(t *testing.T) {
			advice, mistake := judge(t, ending(t, tc.hand, "9C", "10C", "JC"), mustCards(t, tc.played), nil, 200)
			if want := mustCards(t, tc.better); mistake != (len(want) > 0) || advice.Cards.String() != want.String() {
				t.Errorf("a mistake: %v, with %q better; want %q", mistake, advice.Cards, want)
			}
		})
	}
}

func TestACritiqueJudgesAnyLegalMove(t *testing.T) {
	t.Parallel()
	moves, mistakes, rng := 0, 0, seeded(1)
	forEveryView(t, 1, func(round *engine.Round, view *engine.View) {
		if moves++; moves%200 != 0 || view.Give > 0 || view.Turn != view.Seat {
			return
		}
		cards, with := erratic(rng)(*view)
		if advice, mistake := judge(t, *view, cards, with, 50); mistake {
			mistakes++
			trial, err := round.Record(make([]string, view.Rules.Seats)).Replay(len(view.Steps))
			if err != nil {
				t.Fatal(err)
			}
			if err := trial.Make(view.Move(advice.Cards, advice.With)); err != nil || advice.Reason == "" {
				t.Errorf("%s: advised %+v: %v", view.Rules, advice, err)
			}
		}
	})
	if mistakes == 0 {
		t.Error("random play made no mistake")
	}
}

func TestANoisyGainCountsForLess(t *testing.T) {
	t.Parallel()
	steady, none := gains{1, 1, 1, 1}.interval()
	noisy, wide := gains{4, 0, 0, 0}.interval()
	if steady != 1 || noisy != 1 || none != 0 || math.Abs(wide-clearErrors) > 1e-9 {
		t.Errorf("a mean of 1 counts as %v ± %v when steady and %v ± %v when noisy", steady, none, noisy, wide)
	}
}

func TestACritiqueJudgesAGift(t *testing.T) {
	t.Parallel()
	rules := rulestest.Parse(t, "proletario")
	view := engine.Deal(rules, true, seeded(4)).View(rules.SeatOf(0))
	opinion := func(gift engine.Cards) Opinion {
		c := NewGiftCritique(view, gift, seeded(1), 40)
		for !c.Done() {
			c.Step()
		}
		return c.Opinion()
	}
	best := view.Hand[len(view.Hand)-view.Give:]
	bad := opinion(best)
	if !bad.Marked || bad.Loss < clearGain || len(bad.Best.Cards) != view.Give {
		t.Errorf("giving %s from %s: %+v", best, view.Hand, bad)
	}
	if good := opinion(bad.Best.Cards); good.Marked || good.Loss != 0 {
		t.Errorf("the expert's own gift: %+v", good)
	}
}
