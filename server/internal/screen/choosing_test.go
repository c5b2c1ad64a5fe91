package screen

import (
	"slices"
	"testing"
	"testing/synctest"

	"president/engine"
	"president/table"
)

func TestAFoulFinishAsksFirst(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "french")
		play(r)
		r.until(r.step, func(v *table.View) bool {
			return mustAct(v) && v.Round.Trick.Open() && slices.ContainsFunc(v.Round.Legal, v.Round.FinishesFoul)
		})
		r.shows("only play is a foul finish")
		r.keys("v a enter")
		r.shows("worst free place")
		r.keys("enter")
		r.shows("enter pass")
		r.keys("v a enter y")
		if hand := r.view.Table.Round.Hand; len(hand) > 0 {
			t.Errorf("still holds %v", hand)
		}
	})
}

func TestHalfAPlaySaysWhyAndIsNotSent(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "tycoon")
		play(r)
		r.until(r.step, leading)
		at := r.view.Table.Position
		r.keys("backspace up left left left left up enter")
		r.shows("No play has all these")
		if r.keys("esc"); r.view.Table.Position != at || !slices.Equal(r.raised(), r.view.Table.Round.Smallest()) {
			t.Errorf("raised %v at %v", r.raised(), r.view.Table.Position)
		}
	})
}

func TestEveryEntryOfTheMenuOfPlaysFitsTheSmallestWindow(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "daifugo seats=3")
		r.size = Size{Width: minWidth, Height: minHeight}
		play(r)
		r.until(r.step, func(v *table.View) bool { return leading(v) && len(v.Round.Legal) > 24 })
		round := r.view.Table.Round
		var reached []engine.Play
		for _, group := range r.top().(*tablePage).picker.Menu() {
			for _, entry := range group.Menu() {
				r.keys("v")
				r.shows(" " + string(group.Key) + " ")
				if r.keys(string(group.Key)); len(group.Plays) > 1 {
					r.shows(" " + string(entry.Key) + " ")
					r.keys(string(entry.Key))
				}
				if play, err := round.Rules.PlayOn(round.Trick, r.raised()); err == nil && !slices.Contains(reached, play) {
					reached = append(reached, play)
				}
			}
		}
		if len(reached) != len(round.Legal) {
			t.Errorf("reached %d of %d plays", len(reached), len(round.Legal))
		}
	})
}

func TestALetterForAMenuThatHasLapsedDoesNothing(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "daifugo")
		play(r)
		r.keys("v")
		r.step()
		r.keys("z")
		r.shows("Too late")
		if r.view.Table.PausedBy != "" {
			t.Error("the letter paused the table")
		}
	})
}
