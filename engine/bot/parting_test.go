package bot

import (
	"slices"
	"testing"

	"president/engine"
	"president/engine/bot/internal/sight"
	"president/engine/rulestest"
)

func TestRegularPartsWithWhatItCanSpare(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct{ name, rules, hand, play, want string }{
		{"keeps a pair whole", "classic sevens=give", "3C 3D 5H 7C KC KD", "7C", "5H"},
		{"keeps a run whole", "classic tens=discard runs=above", "3C 4C 5C 6H 10D KS KD", "10D", "6H"},
		{"keeps a card to go out on", "classic tens=discard foul-finish=on", "4C 10D 2C", "10D", "2C"},
		{"is rid of a low pair at once", "classic sevens=give", "3C 3D 7C 7D KC AC", "7C 7D", "3C 3D"},
	} {
		view := situation(t, tc.rules, tc.hand, "")
		s := sight.Of(&view)
		play, _ := view.Rules.PlayOn(view.Trick, mustCards(t, tc.play))
		if with := sensible.partings(&view, &s, play)[0].cards; with.String() != tc.want {
			t.Errorf("%s: parts with %s, want %s", tc.name, with, tc.want)
		}
	}
}

func TestAGiftIsAWayOut(t *testing.T) {
	t.Parallel()
	advice := Advise(situation(t, "classic sevens=give", "3C 4D 7C 7D", ""), seeded(1), 0)
	if advice.Cards.String() != "7C 7D" || advice.With.String() != "3C 4D" || advice.Reason != "reason.last-cards" {
		t.Errorf("advised %+v", advice)
	}
}

func TestRegularDoesNotArmARivalWhoIsNearlyOut(t *testing.T) {
	t.Parallel()
	view := situation(t, "classic sevens=give", "3C 3D 7C QH 2C 2D", "6C")
	for held, want := range map[int]engine.Face{13: engine.Queen, 1: engine.Three} {
		view.Counts[2] = held
		s := sight.Of(&view)
		if got := sensible.partings(&view, &s, engine.Play{Value: engine.Seven, Count: 1})[0].cards; got[0].Face() != want {
			t.Errorf("a rival with %d cards gets %s, want a %s", held, got, want)
		}
	}
}

func TestACritiqueMarksAPoorDiscard(t *testing.T) {
	t.Parallel()
	view := endingUnder(t, "classic tens=discard", "3C 10C 4D 2C", "9C 5D", "8C 6D", "JC QD")
	view.Trick = engine.Trick{Top: engine.Play{Value: engine.Nine, Count: 1}, Maker: 3, Run: 1, ToAct: 0b0111}
	view.Legal = view.Rules.Turn(nil, view.Rules.HandOf(view.Hand), &view.Trick)
	advice, marked := judge(t, view, mustCards(t, "10C"), mustCards(t, "2C"), 200)
	if !marked || advice.Cards.String() != "10C" || len(advice.With) != 1 || advice.With[0].Face() == engine.Two {
		t.Errorf("throwing the 2 away is marked: %v, with %+v better", marked, advice)
	}
}

func TestAStreakCrossesTheGapOfAShortPack(t *testing.T) {
	t.Parallel()
	rules, run := rulestest.Parse(t, "classic pack=40 runs=above"), mustCards(t, "6C 7C JC QC")
	if got := slices.Collect(sight.Streaks(&rules, rules.CardSetOf(run))); !slices.Equal(got, []engine.Hand{rules.HandOf(run)}) {
		t.Errorf("the streaks of %s are %x", run, got)
	}
}
