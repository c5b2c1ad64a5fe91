package bot

import (
	"testing"

	"president/engine"
	"president/engine/bot/internal/sight"
	"president/engine/rulestest"
)

func TestAnEndgameIsSolved(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		hand, rival, lead string
		wins              bool
	}{
		{"3C 9C KC", "QC", "KC", false}, // either of the two that are left lets the queen out
		{"3C KC AC", "QC", "KC", true},
		{"3C KC AC", "QC", "3C", false},
		{"3C 4C 4D", "2C", "4C 4D", true},
		{"3C 5C AC", "4C 6C", "5C", true}, // the 6 is drawn out, or the ace comes home
	} {
		view := ending(t, tc.hand, tc.rival, "", "")
		view.Finish = []engine.Seat{2, 3}
		s := sight.Of(&view)
		lead, _ := view.Rules.PlayOn(engine.Trick{}, mustCards(t, tc.lead))
		if got := endgameOf(&view, &s).wins(candidate{play: lead}); got != tc.wins {
			t.Errorf("%s from %s against %s wins: %v", tc.lead, tc.hand, tc.rival, got)
		}
	}
}

func TestAWonEndgameIsWonWhateverTheRivalDoes(t *testing.T) {
	t.Parallel()
	found := 0
	for _, line := range everyRules(t) {
		rng := seeded(5)
		for range 8 {
			round, promised := engine.Deal(rulestest.Parse(t, line), true, rng), (*endgame)(nil)
			playRound(t, round, func(view engine.View) (cards, with engine.Cards) {
				if s := sight.Of(&view); view.Give == 0 && s.Rivals == 1 && (promised == nil || promised.seat == view.Seat) {
					if search := NewSearch(nil, view, rng, 0); search.endgame.wins(search.candidates[0]) || promised != nil {
						promised = search.endgame
						return search.Advice().Cards, search.Advice().With
					}
				}
				return erratic(rng)(view)
			})
			if promised == nil {
				continue
			}
			if found++; round.Place(promised.seat) > round.Place(promised.rival) {
				t.Fatalf("%s: seat %d was sure to beat seat %d, and the finish is %v", line, promised.seat, promised.rival, round.Finish())
			}
		}
	}
	if found < len(variedRules) {
		t.Errorf("only %d won endgames came up", found)
	}
}
