package screen

import (
	"strings"
	"testing"
	"time"

	"president/engine"
	"president/server/internal/narrate"
	"president/table"
)

// idle lets time pass, as the table's timer and the screen's would.
func (r *rig) idle(d time.Duration) {
	r.clock = r.clock.Add(d)
	r.must(table.Tick{})
	r.Update(newsMsg{})
	r.sync()
}

func onTurnAlone(t *testing.T) *rig {
	r := newRig(t, "")
	r.keys("enter enter")
	r.until(r.step, finished)
	r.until(r.step, answering)
	return r
}

func TestAPageStopsTheClockOfSomeoneAlone(t *testing.T) {
	for _, opens := range []string{"?", "s", "r"} {
		r := onTurnAlone(t)
		r.idle(4 * time.Second)
		r.keys(opens)
		r.idle(time.Hour)
		r.shows("Clock stopped")
		r.keys("esc")
		if left := r.view.Table.Deadline.Sub(r.clock); left != 11*time.Second {
			t.Errorf("after %s, %v left", opens, left)
		}
	}
}

func TestAnArrivalStartsTheClockAndTheReaderIsWarned(t *testing.T) {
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
}

func TestATipCountsAsToldOnlyAfterItsTimeInView(t *testing.T) {
	r := newRig(t, "")
	r.kept.Untold = ^engine.Tips(0)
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
	if r.idle(tipTime); r.kept.Untold&tip.Rule != 0 || strings.Contains(r.text(), tip.Short.String()) {
		t.Errorf("not done with the tip:\n%s", r.text())
	}
}

func TestATipGivesWaySoonerToAnother(t *testing.T) {
	r := onTurnAlone(t)
	r.kept.Untold = 3
	r.atTable.coach.add([]narrate.Tip{{Rule: 1}, {Rule: 2}}, r.clock, r.view.Table.Position)
	r.idle(0)
	for _, step := range []struct {
		wait   time.Duration
		untold engine.Tips
	}{{hurriedTipTime, 2}, {hurriedTipTime, 2}, {tipTime - hurriedTipTime, 0}} {
		if r.idle(step.wait); r.kept.Untold != step.untold {
			t.Fatalf("%+v: untold %b", step, r.kept.Untold)
		}
	}
}

func TestATipThatPlayHasLeftBehindWaitsForItsRuleToActAgain(t *testing.T) {
	r := onTurnAlone(t)
	const shown, stale engine.Tips = 1 << 62, 1 << 63 // of no rule, so that neither acts again
	r.kept.Untold = shown | stale
	r.atTable.coach.add([]narrate.Tip{{Rule: shown}, {Rule: stale}}, r.clock, r.view.Table.Position-1)
	r.idle(0)
	if r.idle(tipTime); len(r.atTable.coach.tips) > 0 || r.kept.Untold != stale {
		t.Errorf("due: %+v, untold: %b", r.atTable.coach.tips, r.kept.Untold)
	}
}

func TestQuickPlayOffersThePauseOnlyToSomeoneAlone(t *testing.T) {
	r := onTurnAlone(t)
	r.keys("m")
	r.shows("Pause")
	r.seat("bob")
	r.hides("Pause")
}
