package screen

import (
	"testing"
	"testing/synctest"
	"time"

	"president/lobby"
	"president/server/internal/screen/phrase"
	"president/table"
)

func TestProletarioSaysWhyItsSeatsAreFixed(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.fillForm("@Play-with @Open; Seats: left")
		r.shows("seats=auto")
		r.shows("← 4 →")
	})
}

func TestAChangeKeepsAutomaticSeats(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.gather("classic seats=auto hosted", me, "bo", "cy", "dee", "eve", "flo")
		r.fillForm("enter m @Change; paste: pace=fast; enter")
		if v := r.view.Table; v.Next != nil || len(v.Seats) != 6 || v.Chosen.Changes(table.Setup{}) != "classic seats=auto pace=fast hosted" {
			t.Errorf("chose %v, and next is %v", v.Chosen, v.Next)
		}
	})
}

func TestTheMenuCallsTheLastRound(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		evening(r)
		if r.keys("m @Last-round m @Call-off"); r.view.Table.Finishing {
			t.Fatal("it was not called off")
		}
		r.keys("m @Last-round")
		if r.until(r.step, finished); !r.view.Table.GameOver {
			t.Error("the game goes on")
		}
	})
}

func TestTheHostAdmitsAndHandsOver(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		hostedPeople(r)
		r.keys("@cy @Remove y")
		r.shows("removed")
		r.keys("@cy @Admit")
		r.seat("cy")
		if r.keys("@dee @Make"); r.view.Table.Host != "dee" {
			t.Errorf("the host is %s", r.view.Table.Host)
		}
	})
}

func TestAskingAnAbsentHostGetsTheDeal(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.gather("hosted", "bo", me)
		r.keys("m @Ask-the-host")
		r.shows("asked the host")
		r.idle(usualTiming.SeatHold)
		if r.keys("enter"); r.view.Table.Phase == table.Gathering {
			t.Errorf("no deal in:\n%s", r.text())
		}
	})
}

func TestTheStandingsHaveTheEveningsAndWhoWasAway(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.gather("hosted", me, "bo")
		r.do(me, lobby.Keep{Name: "Fridays"})
		r.clients["bo"].Close()
		r.keys("enter")
		r.until(r.step, finished)
		r.keys("g")
		r.shows("bo was away for 1 round")
		r.shows("Won by ann")
	})
}

func TestTheResultsShowTheRatingsChangeAfterAReconnection(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		r.until(r.step, finished)
		change := r.view.Table.Ratings[r.view.Table.You]
		r.arrive(lobby.Arrival{User: me, Key: keyOfPlayer(me)})
		r.shows(phrase.Change(change.After - change.Before)[0].Text)
	})
}

func TestLeavingARoundThatAnotherStallsThreatensNothing(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.gather("turn=off", me, "bo")
		r.keys("enter")
		r.until(r.step, func(v *table.View) bool { return v.LeavingCosts && r.turnsPlayer() == "bo" })
		r.keys("esc")
		r.shows("last place")
		r.idle(usualTiming.SeatHold + time.Minute)
		r.hides("last place")
	})
}

func TestNoToggleActsOnAStateThatIsYetToBeSeen(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, c := range []struct {
			toggle      toggle
			by          string
			first       table.Action
			ready, keys string
		}{
			{pauseToggle, "bo", table.Pause{}, "", "z"},
			{pauseToggle, "bo", table.Pause{}, "m", "@Unpause"},
			{seatToggle, me, table.SitOut{}, "", "o"},
			{trickToggle, me, table.PassTrick{At: table.AnyPosition}, "", "s"},
			{finishToggle, me, table.Finish{}, "m", "@Call-off"},
		} {
			r := newRig(t, "")
			r.gather("hosted turn=off", me, "bo", "cy", "dee")
			r.keys("enter")
			r.until(r.step, mayPassAhead)
			r.seen()
			r.keys(c.ready)
			r.act(c.by, c.first)
			r.Paint(nil)
			r.sleep(strayTime / 2)
			if r.keys(c.keys); !togglesOf(r.truth())[c.toggle] {
				t.Errorf("%+v was undone", c)
			}
			r.seen()
			if r.keys(c.ready + " " + c.keys); togglesOf(r.truth())[c.toggle] {
				t.Errorf("%+v was not undone in its time", c)
			}
		}
	})
}
