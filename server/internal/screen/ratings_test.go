package screen

import (
	"testing"
	"testing/synctest"
	"time"

	"president/engine"
	"president/lobby"
	"president/table"
)

func withRatings(reach func(*rig)) func(*rig) {
	return func(r *rig) {
		reach(r)
		r.touchUp(func(v *lobby.View) {
			if v.Table == nil {
				return
			}
			for i := range v.Table.Seats {
				v.Table.Seats[i].Rating, v.Table.Seats[i].Provisional = 950+100*i, engine.Seat(i) == v.Table.You
			}
		})
	}
}

// everyCause opens a history with a row for each cause, the unfinished forfeit first.
func everyCause(r *rig) {
	r.keep()
	for i, change := range []int{-31, -60, -12, 0, 0, 3} {
		r.past[i].Cause, r.past[i].Change = table.Forfeited+table.Cause(i), change
	}
	r.past[0].Unfinished, r.past[0].Record = true, engine.Record{Rules: r.past[0].Record.Rules}
	r.private = 3
	r.browse("@Records @Your-rounds")
}

func ratedLast(r *rig) {
	play(r)
	r.ratings = make([]table.RatingChange, len(r.view.Table.Seats))
	r.ratings[r.view.Table.You] = table.RatingChange{Rated: true, Before: 1500, After: 1440, Absent: true, Cause: table.MostlyAway}
	r.until(r.step, finished)
}

func TestAnUnfinishedRoundHasNoReview(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		everyCause(r)
		r.browse("enter")
		r.shows("no end to review")
	})
}

func TestOnlyYTakesAHintThatCosts(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		at := r.view.Table.Position
		for _, key := range []string{"enter", "space", "esc", "n"} {
			r.browse("h h")
			r.shows("Take a hint?")
			r.browse(key)
			r.hides("Take a hint?")
			r.hides("Leave the table?")
			if v := r.view.Table; v.Position != at || v.Seats[v.You].Hinted {
				t.Fatalf("%s made a move or took the hint:\n%s", key, r.text())
			}
		}
		r.browse("h y")
		r.shows("Hint: ")
		r.shows("(hint)")

		r.step()
		r.until(r.step, mustAct)
		r.browse("h")
		r.shows("Hint: ")
	})
}

func TestALateAnswerToTheHintQuestionDoesNothing(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, key := range []string{"y", "enter", "space", "esc"} {
			r := newRig(t, "")
			play(r)
			r.keys("h")
			r.step()
			r.hides("Take a hint?")
			r.until(r.step, mustAct)
			at := r.view.Table.Position
			r.atTable.question.strayUntil = time.Now().Add(1) // as if the bots had moved at once
			r.browse(key)
			r.shows("No hint taken")
			if r.view.Table.Position != at {
				t.Errorf("%s made a move", key)
			}
		}
	})
}

func TestAnUncountedRoundIsToldAndNoForfeit(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		r.touchUp(func(v *lobby.View) { v.Table.Seats[v.Table.You].Uncounted, v.Table.LeavingCosts = true, false })
		r.until(r.step, func(v *table.View) bool { return v.Round.Turn != v.You })
		r.shows("does not count for you")
		r.keys("esc")
		r.shows("Leave the table?")
		r.hides("last place")
	})
}
