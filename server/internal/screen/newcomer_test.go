package screen

import (
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"

	"president/engine/bot"
	"president/lobby"
	"president/server/internal/narrate"
	"president/table"
)

func TestAloneTheResultsWaitForEnter(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := dealtRig(t, "")
		r.until(r.step, finished)
		r.idle(usualTiming.SeatHold / 2)
		r.shows("enter next round")
		r.shows("r review, try again")
		r.keys("esc")
		r.hides("last place")
		if r.keys("n enter"); r.view.Table.Rounds != 2 {
			t.Errorf("no next round:\n%s", r.text())
		}
	})
}

func TestAloneNoClockRunsUntilSomeoneComes(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		timing := usualTiming
		timing.EvenAlone = false
		r := openRig(t, "", narrate.English, timing, synctest.Wait)
		r.keys("enter enter")
		r.until(r.step, answering)
		r.idle(10 * timing.Turn)
		r.shows("Your turn")
		r.hides("━")
		r.seat("bo")
		r.shows("━")
	})
}

func TestAGoodRunOffersBetterBotsWithOneKey(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.gather("bots=casual", me)
		r.act(me, table.Deal{})
		rng := rand.New(rand.NewPCG(1, 2))
		r.until(func() {
			if v := r.truth(); mustAct(v) && v.Round.Give == 0 {
				r.act(me, table.Play{Cards: bot.Regular.Choose(v.Round, rng), At: v.Position})
			} else {
				r.step()
			}
		}, func(v *table.View) bool { return v.Challenge })
		r.shows("+ play regular bots")
		if r.keys("+"); r.view.Table.Bots.String() != "regular" || finished(r.view.Table) {
			t.Errorf("no round against regular bots:\n%s", r.text())
		}
	})
}

func TestWithOthersTheWayOutIsAfterTheRound(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		r.keys("esc")
		r.shows("enter after this round  y leave now")
		r.keys("enter")
		r.until(r.step, func(v *table.View) bool { return v == nil })
		if profile, err := r.session.Reader().Profile(""); err != nil || profile.Rounds != 1 || profile.Forfeits > 0 {
			t.Errorf("%+v, %v", profile, err)
		}
	})
}

func invited(r *rig, rules string) {
	r.do(me, lobby.Choose{})
	r.gather(rules+" hosted", "bo", me)
}

func TestAnInvitedNewcomerLearnsTheRulesAndIsBroughtBack(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		invited(r, "tycoon")
		code := r.view.Table.Code
		r.shows("l learn these rules")
		if r.keys("l"); !r.view.Table.Scripted() {
			t.Fatalf("no lesson:\n%s", r.text())
		}
		if r.keys("esc"); r.view.Table == nil || r.view.Table.Code != code {
			t.Fatalf("leaving the lesson left the table:\n%s", r.text())
		}
		r.do(me, lobby.Learn{})
		if r.act("bo", table.Deal{}); r.view.Table.Code != code {
			t.Errorf("not back for the deal:\n%s", r.text())
		}
	})
}

func TestEveryLessonRaisesTheCardsThatItAsksFor(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, rules := range []string{"", "classic flying=on", "schoolyard", "college", "french", "tycoon", "daifugo"} {
			r, asked := newRig(t, ""), 0
			if rules != "" {
				invited(r, rules)
			}
			r.do(me, lobby.Learn{})
			r.until(func() {
				v := r.view.Table
				if !v.Guide.Asks && v.Phase != table.Between {
					r.wait()
					return
				}
				if asked++; v.Guide.Asks && !slices.Equal(slices.Sorted(slices.Values(r.raised())), slices.Sorted(slices.Values(v.Guide.Cards))) {
					t.Fatalf("%s: asked for %v, and raised %v", rules, v.Guide.Cards, r.raised())
				}
				r.sleep(2 * strayTime)
				if r.keys(either(canFly(v) && !mustAct(v), "f", "enter")); r.problem != "" {
					t.Fatalf("%s: %s", rules, r.problem)
				}
			}, func(v *table.View) bool { return !v.Scripted() || mustAct(v) && !v.Guide.Asks })
			if asked == 0 {
				t.Errorf("%s: nothing was asked", rules)
			}
		}
	})
}

func TestAQueuedNewcomerIsOfferedTheLesson(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.do(me, lobby.Choose{})
		scenes["queue"].reach(r)
		r.shows("l learn these rules")
		if r.keys("l"); !r.view.Table.Scripted() {
			t.Errorf("no lesson:\n%s", r.text())
		}
	})
}
