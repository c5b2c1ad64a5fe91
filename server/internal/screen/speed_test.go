package screen

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/engine"
	"president/lobby"
	"president/table"
)

func dealtRig(t *testing.T, rules string) *rig {
	r := newRig(t, rules)
	r.keys("enter enter")
	return r
}

func (r *rig) raisedCards() engine.Cards { return r.top().(*tablePage).picker.Cards() }

// later lets a second pass with the table in sight, so that no key counts as a stray one.
func (r *rig) later() {
	r.draw()
	r.sleep(time.Second)
}

func valueKey(card engine.Card) string {
	if card.IsJoker() {
		return "x"
	}
	return strings.ToLower(strings.Replace(card.Face().String(), "10", "t", 1))
}

func TestCardsRaisedAheadStayUpIfTheyAreLegalAndAreNeverPlayed(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, rules := range []string{"proletario", "schoolyard", "daifugo"} {
			r, kept, lapsed := dealtRig(t, rules), 0, 0
			for i := 0; kept < 5 || lapsed < 2; i++ {
				r.until(r.step, func(v *table.View) bool { return waitsForTurn(v) && v.Round.Turn != v.You })
				before := r.view.Table
				r.later()
				r.keys(valueKey(before.Round.Hand[i%len(before.Round.Hand)]) + " enter")
				chosen := r.raisedCards()
				r.until(r.wait, func(v *table.View) bool { return !waitsForTurn(v) })
				now := r.view.Table
				if i > 500 {
					t.Fatalf("%s: only %d kept and %d lapsed", rules, kept, lapsed)
				}
				if len(chosen) == 0 || !mustAct(now) || now.Rounds != before.Rounds {
					continue
				}
				play, err := now.Rules.PlayOn(now.Round.Trick, chosen)
				switch legal := err == nil && slices.Contains(now.Round.Legal, play); {
				case len(now.Round.Hand) != len(before.Round.Hand):
					t.Fatalf("%s: %v was played unasked", rules, chosen)
				case legal && !slices.Equal(r.raisedCards(), chosen):
					t.Fatalf("%s: chose %v, and %v is raised", rules, chosen, r.raisedCards())
				case legal:
					kept++
				case len(now.Round.Smallest()) > 0:
					r.shows("cannot be played")
					r.atTable.stray.paint(true, time.Now())
					r.sleep(strayTime / 2)
					if r.Update(keyNamed("enter")); r.truth().Position != now.Position {
						t.Fatalf("%s: an enter for %v played other cards", rules, chosen)
					}
					lapsed++
				}
			}
		}
	})
}

func TestAValueRaisedAheadMatchesThePileAndCanBeLowered(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r, pair := dealtRig(t, "classic"), 0
		r.until(r.step, func(v *table.View) bool {
			hand := v.Round.Hand
			pair = slices.IndexFunc(hand, func(c engine.Card) bool { return v.Rules.HandOf(hand).Count(v.Rules.ValueOf(c)) > 1 })
			return waitsForTurn(v) && len(v.Round.Pile()) == 1 && pair >= 0
		})
		for _, lower := range []string{"backspace", "esc"} {
			if r.keys(valueKey(r.view.Table.Round.Hand[pair])); len(r.raisedCards()) != 1 {
				t.Fatalf("raised %v on a single", r.raisedCards())
			}
			if r.keys(lower); len(r.raisedCards()) != 0 {
				t.Fatalf("%s left %v", lower, r.raisedCards())
			}
		}
	})
}

func TestAnAutoPassRingsNoBell(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := dealtRig(t, "proletario")
		r.do(me, lobby.AutoPass{On: true})
		bells := 0
		r.until(func() { bells = r.bells; r.step() }, func(v *table.View) bool { return v.Passing })
		if r.shows("passing for you"); r.bells != bells {
			t.Error("the bell rang")
		}
	})
}

func TestOneKeyPassesTheTrickAndOneSkipsToTheNextRound(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := dealtRig(t, "classic")
		r.until(r.step, mayPassAhead)
		r.later()
		r.keys("s")
		r.shows("You pass for the rest of this trick")
		if r.keys("s"); r.view.Table.PassesTrick {
			t.Fatal("s again did not call it off")
		}

		r.until(r.step, func(v *table.View) bool { return v.MaySkip && v.Phase == table.Playing })
		r.shows("s skip to the next round")
		round, at := r.view.Table.Rounds, time.Now()
		r.keys("s")
		if r.until(r.wait, func(v *table.View) bool { return v.Rounds > round }); !time.Now().Equal(at) {
			t.Errorf("the next deal took %v", time.Since(at))
		}
	})
}

func TestTheKeyForOneTrickDoesNotPassTheNext(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := dealtRig(t, "classic")
		r.until(r.step, func(v *table.View) bool { return mayPassAhead(v) && len(v.Round.LastTrick()) == 1 })
		r.atTable.stray.paint(true, time.Now())
		if r.Update(keyNamed("s")); r.truth().PassesTrick {
			t.Fatal("s passed a trick that had only just been led")
		}
		r.shows("A new trick")
	})
}
