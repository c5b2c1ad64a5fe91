package screen

import (
	"strings"
	"testing"
	"testing/synctest"

	"president/lobby"
	"president/table"
)

func evening(r *rig) {
	r.gather("hosted", "ann", "bo", "cy")
	r.do(me, lobby.Amend{Words: "ranks=Grand-Vizier,Duke,Serf,Bottlewasher"})
	r.keys("enter")
	r.until(r.step, func(v *table.View) bool { return v.Rounds > 1 && answering(v) })
}

func ended(v *table.View) bool { return v.GameOver }

// longEvening ends a game in which bo left, cy sat out and others had to wait.
func longEvening(r *rig) {
	r.gather("hosted", "ann", "bo", "cy", "dee", "eve", "sixteen-letters!", "gus")
	r.keys("enter m @Keep Friday enter")
	r.until(r.step, func(v *table.View) bool { return v.Rounds == 2 })
	r.act("bo", table.LeaveAfter{})
	r.act("cy", table.SitOut{})
	r.until(r.step, ended)
}

func planned(r *rig) {
	evening(r)
	r.act("bo", table.LeaveAfter{})
	r.do(me, lobby.Amend{Words: "classic seats=5"})
	r.keys("o space")
}

// eveningScenes is the screens of a table that a group runs itself.
var eveningScenes = map[string]scene{
	"table-menu":    {"", func(r *rig) { evening(r); r.keys("m @Keep Friday enter m down") }},
	"paused":        {"", func(r *rig) { evening(r); r.act("bo", table.Pause{}) }},
	"twelve-paused": {"classic seats=12", func(r *rig) { evening(r); r.keys("z") }},
	"plans":         {"", planned},
	"sitting-out":   {"", func(r *rig) { planned(r); r.until(r.step, func(v *table.View) bool { return v.Rounds == 3 }) }},
	"ready": {"", func(r *rig) {
		evening(r)
		r.act("bo", table.LeaveAfter{})
		r.until(r.step, finished)
		r.linger()
		r.keys("enter")
	}},
	"hosted-winner":      {"classic seats=6 target=8", longEvening},
	"standings":          {"classic seats=6 target=8", func(r *rig) { longEvening(r); r.keys("g") }},
	"standings-all-time": {"classic seats=6 target=8", func(r *rig) { longEvening(r); r.keys("g left") }},
}

func TestOneKeyPausesAndUnpauses(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		evening(r)
		at := r.view.Table.Position
		r.keys("z enter space")
		r.shows("Press z to unpause")
		r.keys("z")
		if r.hides("PAUSED"); r.view.Table.Position != at || !mustAct(r.view.Table) {
			t.Error("a move was made in the pause")
		}
	})
}

func TestSittingOutAndComingBack(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		evening(r)
		r.keys("o")
		r.shows("(sits out)")
		r.keys("o")
		r.hides("(sits out)")
		r.keys("m o")
		r.until(r.step, func(v *table.View) bool { return v.Where == table.SittingOut })
		r.linger()
		r.keys("enter")
		r.shows("You are sitting out")
		if r.keys("o"); r.view.Table.Place != 1 {
			t.Errorf("place %d in the queue", r.view.Table.Place)
		}
	})
}

func TestTheLeaveQuestionThreatensOnlyARealForfeit(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		const threat = "counts as a last place"
		r := newRig(t, "")
		evening(r)
		r.keys("esc")
		r.shows(threat)
		if r.keys("enter"); r.view.Table.Seats[r.view.Table.You].Plan != table.LeavesAfter {
			t.Error("enter did not plan to leave")
		}

		r = newRig(t, "classic target=2")
		r.gather("hosted unrated", "ann")
		r.keys("enter esc")
		r.hides(threat)
		r.until(r.step, ended)
		r.shows("The game is over")
		r.hides("after this round")
	})
}

func TestAStrayEnterNeitherDismissesResultsNorMoves(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "classic swap=0")
		r.gather("unrated", "ann", "bo", "cy", "dee")
		r.keys("enter")
		r.until(r.step, finished)
		r.keys("enter")
		r.shows("enter ready")
		r.linger()
		r.keys("enter")
		r.shows("Ready: you. Waiting for")
		r.act("bo", table.Ready{})
		r.act("cy", table.Ready{})
		r.act("dee", table.Ready{})
		r.until(r.step, mustAct)
		at := r.view.Table.Position
		if r.keys("enter"); r.view.Table.Position != at {
			t.Fatal("a stray enter made a move")
		}
		r.linger()
		if r.keys("enter"); r.view.Table.Position == at {
			t.Error("enter makes no move")
		}
	})
}

func TestOnlyTheHostDealsAgainAndNeedsNoSeat(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "classic target=2")
		r.gather("hosted", "bo", "ann")
		r.act("bo", table.Deal{})
		r.until(r.step, ended)
		r.shows("The host, bo, deals the next game")
		r.keys("d")
		r.shows("asked the host")
		r.keys("m")
		r.hides("Change the table")

		r = newRig(t, "classic target=2")
		r.gather("hosted", "ann", "bo")
		r.keys("o enter")
		r.until(r.step, ended)
		r.linger()
		r.keys("enter")
		r.shows("Press d to deal")
		if r.keys("d"); r.view.Table.GameOver || seated(r.view.Table) {
			t.Errorf("no new game without the host in:\n%s", r.text())
		}
	})
}

func TestTheHostIsMarkedOnceWhileGathering(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.gather("hosted", "bo", "ann")
		r.shows("The host, bo, deals")
		r.shows("bo (host)")
		r.hides("(host) (host)")
	})
}

func TestKeepingAsksForANameAndUnkeepingForAYes(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		evening(r)
		r.keys("m @Keep Friday enter m @Stop enter")
		r.shows("table Friday")
		r.keys("m @Stop y")
		r.shows("table " + string(r.view.Table.Code))
	})
}

func TestLongStandingsScroll(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "classic seats=12")
		r.size = Size{Width: minWidth, Height: minHeight}
		r.gather("hosted", strings.Fields("ann b c d e f g h i j k l m n last")...)
		r.keys("g")
		r.hides("last (waiting)")
		r.keys("end")
		r.shows("last (waiting)")
	})
}

func TestHelpAndTheReviewHaveTheGroupsTitles(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		evening(r)
		r.until(r.step, finished)
		r.keys("? end")
		r.shows("Grand-Vizier, Duke")
		r.keys("esc r")
		r.shows("Review")
		r.shows("Bottlewasher")
	})
}
