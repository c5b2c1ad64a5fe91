package screen

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/ansi"

	"president/lobby"
	"president/table"
)

// playDaily makes the smallest moves, up to the results of the last round.
func (r *rig) playDaily() {
	r.browse("@Daily")
	r.until(r.step, func(*table.View) bool { return r.dailyOver() })
	r.linger()
}

// rivalPlaysDaily has someone else play it through, always with their largest move.
func (r *rig) rivalPlaysDaily(name string) {
	c := r.client(name)
	r.check(c.Daily())
	for v := c.look(); v.Table != nil; v = c.look() {
		switch round := v.Table.Round; {
		case round.Give > 0:
			r.check(c.Act(table.Give{Cards: round.Smallest()}))
		case mustAct(v.Table):
			r.check(c.Act(table.Play{Cards: round.Cards(round.Legal[max(0, len(round.Legal)-2)]), At: v.Table.Position}))
		default:
			r.sleep(time.Second)
		}
	}
	r.sync()
}

func afterDaily(r *rig) {
	r.rivalPlaysDaily("bo")
	r.playDaily()
	r.keys("enter")
}

// dailyScenes is few, as each makes a day's cards.
var dailyScenes = map[string]scene{
	"daily-results": {"", func(r *rig) {
		r.browse("@Daily")
		r.until(r.step, func(v *table.View) bool { return v.Rounds == 2 && finished(v) })
	}},
	"daily-page":   {"", afterDaily},
	"daily-boards": {"", func(r *rig) { afterDaily(r); r.sleep(24 * time.Hour); r.keys("g") }},
}

func TestTheDailyDealIsLeftAndTakenUpAgain(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		waiting := r.Update(r.keyFor("@Daily"))
		r.shows("Dealing today's cards")
		r.run(waiting)
		r.sync()
		r.until(r.step, finished)
		for _, word := range []string{" pt", "review"} {
			r.hides(word)
		}
		r.until(r.step, func(v *table.View) bool { return v.Rounds == 2 && answering(v) })
		r.shows("Daily deal · round 2 of 4")
		r.hides("hint")
		r.keys("m")
		for _, word := range []string{"Hint", "Review", "invitation", "Standings", "Chat"} {
			r.hides(word)
		}
		hand := r.view.Table.Round.Hand
		r.keys("esc esc")
		r.shows("Your position is kept")
		r.keys("y")
		r.shows("Daily deal · round 2 of 4")
		if r.browse("@Daily"); !slices.Equal(r.view.Table.Round.Hand, hand) {
			t.Errorf("the hand was %v:\n%s", hand, r.text())
		}

		r.until(r.step, func(v *table.View) bool { return len(v.Round.Finish) == 2 })
		r.browse("esc y @Daily")
		r.until(r.step, finished)
		r.shows("You finished") // though most of the moves were made at an earlier table
	})
}

func TestADailyRoundIsTriedAgainFromItsPage(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		afterDaily(r)
		r.shows("the expert")
		r.keys("right down")
		r.shows("bo chose ")
		page, before := r.top().(*dailyPage), r.text()
		from := page.rounds[page.cursor].From
		for _, wayBack := range []func(){
			func() { r.keys("esc y") },
			func() { r.until(r.step, finished); r.keys("esc") },
			func() { r.until(r.step, finished); r.keys("r enter esc y") },
		} {
			r.keys("enter")
			if try := r.view.Table.Retry(); try == nil || try.Seat != from.Seat || try.Moves != from.Moves {
				t.Fatalf("no try from move %d:\n%s", from.Moves, r.text())
			}
			if wayBack(); r.text() != before {
				t.Fatalf("got:\n%s\nwant:\n%s", r.text(), before)
			}
		}

		r.keys("c")
		share := strings.TrimSpace(strings.Split(r.text(), "\n")[3])
		if sent := string(r.Paint(nil)); !strings.HasPrefix(share, "President daily") || !strings.Contains(sent, ansi.SetSystemClipboard(share)) {
			t.Errorf("%q is not copied by %q", share, sent)
		}

		r.keys("esc down")
		r.shows("Daily deal · done")
		r.shows("You scored 16, 6 over par. 2 players lead with 16.")
		r.check(r.session.Daily()) // as ssh HOST daily does
		r.sync()
		r.shows(share)
		r.keys("esc")
		r.sleep(24 * time.Hour)
		r.sync()
		r.shows("Daily deal · streak of 1")
	})
}

func TestAGuestPlaysTheDailyDealUnranked(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.arrive(lobby.Arrival{User: "visitor"})
		r.moveTo("Daily")
		r.shows("A guest is not ranked")
		r.playDaily()
		r.keys("esc")
		r.shows("You scored")
		r.shows("A guest is not ranked")
		r.hides("visitor")
	})
}

func TestTheOnlyPlayerOfADailyDealLeads(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.playDaily()
		r.keys("enter esc down")
		r.shows("You scored 16, 6 over par. You lead with 16.")
	})
}
