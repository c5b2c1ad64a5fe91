package screen

import (
	"slices"
	"testing"
	"testing/synctest"

	"president/server/internal/screen/picker"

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
		r.keys("right enter")
		r.shows("worst free place")
		r.keys("enter")
		r.shows("enter pass")
		r.keys("right enter y")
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
		r.until(r.stepLargest, func(v *table.View) bool { return mustAct(v) && v.Round.Trick.Top.Count > 1 && len(v.Round.Legal) > 1 })
		at, round := r.view.Table.Position, r.view.Table.Round
		r.table().point(&r.env, slices.Index(picker.InOrder(round), round.Smallest()[0]))
		r.sleep(strayTime)
		r.keys("enter")
		r.shows("Pick more")
		if r.keys("esc"); r.view.Table.Position != at || !slices.Equal(r.raised(), round.Smallest()) {
			t.Errorf("raised %v at %v", r.raised(), r.view.Table.Position)
		}
	})
}
