package table

import (
	"errors"
	"slices"
	"testing"
	"time"

	"president/engine"
)

// hurriedTable is a dealt table at which ann has auto-pass on. The scenario gathers its notices.
func hurriedTable(t *testing.T, words string, others ...string) *scenario {
	s := &scenario{t: t}
	s.run([]string{"open", words})
	s.run(append([]string{"join", "ann"}, others...))
	s.run([]string{"autopass", "ann"})
	s.run([]string{"deal", "ann"})
	s.out.Reset()
	return s
}

// playUntil has everyone make their smallest move at once, until ann's view is as wanted.
func (s *scenario) playUntil(done func(View) bool) View {
	s.t.Helper()
	for range 10_000 {
		if v := s.table.View("ann"); done(v) {
			return v
		}
		players := s.table.players()
		if i := slices.IndexFunc(players, func(p *person) bool { return s.mustAct(p.ID) && !s.table.View(p.ID).Passing }); i >= 0 {
			s.require(s.move(players[i].ID, false), nil)
		} else {
			s.mustStep()
		}
	}
	s.t.Fatal("the table never got there")
	return View{}
}

func (s *scenario) require(err, want error) {
	s.t.Helper()
	if !errors.Is(err, want) {
		s.t.Fatalf("got %v, want %v", err, want)
	}
}

func passing(v View) bool { return v.Passing }

func TestInCompanyAnAutoPassTakesAVaryingMomentAndLooksLikeAnyTurn(t *testing.T) {
	for words, bounds := range map[string][2]time.Duration{
		"pace=fast": {shortestMoment, longestMoment}, "turn=off": {shortestMoment, longestMoment}, "turn=1s": {150 * time.Millisecond, 900 * time.Millisecond},
	} {
		s, moments := hurriedTable(t, words, "bob"), map[time.Duration]bool{}
		for range 10 {
			v := s.playUntil(passing)
			if seen := s.table.View("bob"); seen.Passing || words != "turn=off" && seen.Deadline.Sub(seen.Since) != seen.Timing.Turn {
				t.Fatalf("%s: bob can tell: %+v", words, seen)
			}
			s.mustStep()
			took, after := s.now.Sub(v.Since), s.table.View("ann")
			if took < bounds[0] || took > bounds[1] || len(v.Round.Legal) != 1 || !after.Round.Steps[len(v.Round.Steps)].Play.IsPass() {
				t.Fatalf("%s: the pass took %v, with the moves %v", words, took, v.Round.Legal)
			}
			moments[took] = true
		}
		if len(moments) < 10 || s.table.seats[s.table.seatOf("ann")].timeouts > 0 {
			t.Errorf("%s: moments %v, and notices:\n%s", words, moments, &s.out)
		}
	}
}

func TestAnAutoPassNeitherAddsToTheTimeoutsNorClearsThem(t *testing.T) {
	s := hurriedTable(t, "classic")
	s.playUntil(passing)
	ann := s.table.seats[s.table.seatOf("ann")]
	ann.timeouts = 1
	if s.mustStep(); ann.timeouts != 1 || ann.isAway() {
		t.Fatalf("after the pass: %+v", ann)
	}
	if s.wait(10 * time.Minute); !ann.isAway() {
		t.Error("an absent player still plays the seat")
	}
}

func TestAutoPassesAreNoAbsenceInTheRating(t *testing.T) {
	s := hurriedTable(t, "classic")
	mostlyPassed := false
	s.report = func(effects Effects) {
		for _, placing := range effects.Placings {
			e := s.table.lineup[placing.Seat]
			if mostlyPassed = mostlyPassed || e.AutoPasses > e.Own; placing.Absent {
				t.Errorf("rated as absent: %+v", e)
			}
		}
	}
	s.playUntil(func(View) bool { return mostlyPassed })
}

func TestPassingForATrickLastsUntilItEnds(t *testing.T) {
	s := hurriedTable(t, "classic", "bob")
	s.require(s.do(Connection{Player: "ann", AutoPass: false}), nil)
	v := s.playUntil(func(v View) bool { return v.Round.Turn == v.You && v.Round.Trick.Open() && len(v.Round.Legal) > 3 })
	s.require(s.do(By{"ann", PassTrick{At: v.Position}}), nil)
	if now := s.table.View("ann"); now.Position != v.Position+1 || !now.PassesTrick || s.table.View("bob").PassesTrick {
		t.Fatalf("on turn it did not pass at once: %+v", now)
	}
	end := s.playUntil(func(v View) bool { return !v.Round.Trick.Open() })
	if end.PassesTrick || len(end.Round.Hand) != len(v.Round.Hand) || s.table.lineup[v.You].AutoPasses == 0 {
		t.Fatalf("at the trick's end: %+v", end)
	}
	s.require(s.do(By{"ann", PassTrick{At: end.Position}}), errNoTrick)

	next := s.playUntil(func(v View) bool { return v.Round.Trick.Open() && v.Round.Turn != v.You })
	s.require(s.do(By{"ann", PassTrick{At: v.Position}}), ErrMovedOn)
	s.require(s.do(By{"ann", PassTrick{At: next.Position}}), nil)
	s.require(s.do(By{"ann", PassTrick{Undo: true}}), nil)
	if s.playUntil(func(v View) bool { return v.Round.Turn == v.You }).Passing {
		t.Error("it was called off, and still passes")
	}
}

func outEarly(v View) bool { return v.Phase == Playing && v.Round.Place(v.You) != engine.NoRank }

func TestSkippingGoesStraightToTheNextDeal(t *testing.T) {
	s := hurriedTable(t, "proletario")
	s.require(s.do(By{"ann", Skip{}}), errSkipTooSoon)
	v, at := s.playUntil(outEarly), s.now
	s.require(s.do(Watch{Player{ID: "bob", Name: "bob"}}), nil)
	s.require(s.do(By{"ann", Skip{}}), errSkipInCompany)
	s.require(s.do(By{"bob", Skip{}}), ErrNotSeated)
	s.require(s.do(Leave{Player: "bob"}), nil)
	s.require(s.do(By{"ann", Skip{}}), nil)
	s.wait(0)
	if next := s.table.View("ann"); next.Rounds != v.Rounds+1 || len(next.Round.Steps) > 0 || !s.wake.After(at) {
		t.Errorf("round %d with %d moves, and next wakes in %v", next.Rounds, len(next.Round.Steps), s.wake.Sub(at))
	}
}

func TestSkippingStopsAtTheEndOfAGame(t *testing.T) {
	s := hurriedTable(t, "proletario rounds=1")
	s.playUntil(outEarly)
	s.require(s.do(By{"ann", Skip{}}), nil)
	if s.wait(0); !s.table.View("ann").GameOver {
		t.Fatal("the game's winner was not shown")
	}
	s.require(s.do(By{"ann", Skip{}}), nil)
	if s.wait(0); s.table.phase() == Between {
		t.Error("a second skip did not deal")
	}
}
