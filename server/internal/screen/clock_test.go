package screen

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/engine"
	"president/lobby"
	"president/server/internal/narrate"
	"president/table"
)

// idle lets time pass, as the table's timer and the screen's would.
func (r *rig) idle(d time.Duration) {
	r.sleep(d)
	r.Update(newsMsg{})
	r.sync()
}

// untold is the rules that the coach has yet to explain. Telling one brings no new view, and a choice does.
func (r *rig) untold() engine.Tips {
	r.do(me, lobby.Choose{Choices: r.view.Choices})
	return r.view.Untold
}

func onTurnAlone(t *testing.T) *rig {
	r := newRig(t, "")
	r.keys("enter enter")
	r.until(r.step, finished)
	r.until(r.step, answering)
	return r
}

func TestAnotherPlayersClockShowsOnceTheyKeepTheTableWaiting(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		r.until(r.step, func(v *table.View) bool { return v.Round.Turn != v.You && !v.Seats[v.Round.Turn].Bot })
		if wait := r.untilTick(); wait > 5*time.Second || strings.Contains(r.text(), "━") {
			t.Errorf("the next tick is in %s, after:\n%s", wait, r.text())
		}
		r.idle(5 * time.Second)
		r.shows("━━━ 10 s")
	})
}

func TestYourOwnClockIsFullUntilItCountsDown(t *testing.T) {
	t.Parallel()
	for turn, full := range map[time.Duration]time.Duration{time.Minute: 5 * time.Second, 12 * time.Second: 2 * time.Second, 8 * time.Second: 0} {
		synctest.Test(t, func(t *testing.T) {
			timing := usualTiming
			timing.Turn = turn
			r := openRig(t, "", narrate.English, timing, synctest.Wait)
			r.keys("enter enter")
			r.until(r.step, answering)
			if full > 0 {
				r.idle(time.Until(r.view.Table.Since.Add(full - time.Millisecond)))
				r.shows("━━━ ╯")
				r.idle(time.Millisecond)
			}
			r.shows(fmt.Sprintf(" %.0f s ╯", (turn - full).Seconds()))
		})
	}
}

func TestAPageStopsTheClockOfSomeoneAlone(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, opens := range []string{"?", "m", "g"} {
			r := onTurnAlone(t)
			r.idle(4 * time.Second)
			r.keys(opens)
			r.idle(time.Hour)
			r.shows("Clock stopped")
			r.keys("esc")
			if left := time.Until(r.view.Table.Deadline); left != 11*time.Second {
				t.Errorf("after %s, %v left", opens, left)
			}
		}
	})
}

func TestAnArrivalStartsTheClockAndTheReaderIsWarned(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := onTurnAlone(t)
		r.keys("?")
		r.idle(time.Hour)
		r.seat("bob")
		bells := r.bells
		r.idle(9 * time.Second)
		if text := r.text(); strings.Contains(text, "Clock stopped") || strings.Contains(text, "Hurry") {
			t.Fatalf("with 6 s left:\n%s", text)
		}
		r.idle(time.Second)
		r.shows("Hurry: 5 s left, then the clock plays for you")
		r.idle(time.Second)
		r.shows("Hurry: 4 s left")
		if r.bells != bells+1 {
			t.Errorf("rang %d times", r.bells-bells)
		}
	})
}

func TestATipCountsAsToldOnlyAfterItsTimeInView(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.do(me, lobby.Choose{Choices: lobby.Choices{Coach: lobby.CoachOn}})
		r.keys("enter enter")
		r.until(r.step, func(*table.View) bool { return len(r.atTable.coach.tips) > 0 })
		tip := r.atTable.coach.tips[0]
		r.idle(0)
		r.shows(tip.Long.String())
		r.keys("?")
		r.idle(time.Minute)
		r.keys("esc")
		r.size = Size{Width: minWidth, Height: minHeight}
		r.shows(tip.Short.String())
		if r.idle(tipTime); r.untold()&tip.Rule != 0 || strings.Contains(r.text(), tip.Short.String()) {
			t.Errorf("not done with the tip:\n%s", r.text())
		}
	})
}

func TestATipGivesWaySoonerToAnother(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := onTurnAlone(t)
		r.do(me, lobby.Choose{Choices: lobby.Choices{Coach: lobby.CoachOn}})
		untold := r.view.Untold
		first := untold & -untold
		second := (untold - first) & -(untold - first)
		r.do(me, lobby.Coached{Told: untold - first - second})
		r.untold()
		r.atTable.coach = coach{}
		r.atTable.coach.add([]narrate.Tip{{Rule: first}, {Rule: second}}, time.Now(), r.view.Table.Position)
		r.idle(0)
		for _, step := range []struct {
			wait   time.Duration
			untold engine.Tips
		}{{hurriedTipTime, second}, {hurriedTipTime, second}, {tipTime - hurriedTipTime, 0}} {
			if r.idle(step.wait); r.untold() != step.untold {
				t.Fatalf("%+v: untold %b", step, r.untold())
			}
		}
	})
}

func TestATipThatPlayHasLeftBehindWaitsForItsRuleToActAgain(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := onTurnAlone(t)
		r.do(me, lobby.Choose{Choices: lobby.Choices{Coach: lobby.CoachOn}})
		untold := r.view.Untold
		shown := untold & -untold
		stale := (untold - shown) & -(untold - shown)
		r.do(me, lobby.Coached{Told: untold - shown - stale})
		r.untold()
		r.atTable.coach = coach{}
		r.atTable.coach.add([]narrate.Tip{{Rule: shown}, {Rule: stale}}, time.Now(), r.view.Table.Position-1)
		r.idle(0)
		if r.idle(tipTime); len(r.atTable.coach.tips) > 0 || r.untold() != stale {
			t.Errorf("due: %+v, untold: %b", r.atTable.coach.tips, r.untold())
		}
	})
}

func TestQuickPlayOffersThePauseOnlyToSomeoneAlone(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := onTurnAlone(t)
		r.keys("m")
		r.shows("Pause")
		r.seat("bob")
		r.hides("Pause")
	})
}
