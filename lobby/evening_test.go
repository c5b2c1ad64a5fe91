package lobby

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/table"
)

func TestALongPauseCostsNobodyAndEachIsTold(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		l := openIn(t, dir)
		ann, bob, gus := keyed(t, l, "ann"), keyed(t, l, "bob"), guest(t, l, "gus")
		setUp(t, ann, "classic seats=3")
		check(t, bob.Do(Join{ann.code()}), gus.Do(Join{ann.code()}), ann.Act(table.Deal{}), ann.Act(table.Pause{}))
		ann.Close()
		bob.Close()
		gus.Close()
		pass(12 * time.Hour)
		wantNoticeWith(t, guest(t, l, "gus"), "notice.pause-expired")
		l.Close()

		l = openIn(t, dir)
		for _, name := range []string{"ann", "bob"} {
			c := keyed(t, l, name)
			if wantNoticeWith(t, c, "notice.pause-expired"); c.profile(t).Forfeits != 0 || c.profile(t).Rating != 1000 {
				t.Errorf("%s has %+v", name, c.profile(t))
			}
			if told := keyed(t, l, name).told(); told != nil {
				t.Errorf("%s is told again: %v", name, told)
			}
		}
	})
}

func TestWhoseTableClosedIsToldWhatItCost(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann := keyed(t, l, "ann")
		check(t, ann.Do(QuickPlay{}), ann.Act(table.Deal{}))
		ann.Close()
		pass(2 * time.Minute)
		ann = keyed(t, l, "ann")
		if want := []string{"notice.closed-meanwhile", forfeited(1000, ann.profile(t).Rating).Error()}; !slices.Equal(ann.told(), want) {
			t.Errorf("ann is told %v, want %v", ann.told(), want)
		}
	})
}

func TestDesertedPausesDoNotUseUpTheTables(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		l.config.MaxTables = 1
		ann, bob := keyed(t, l, "ann"), keyed(t, l, "bob")
		check(t, ann.Do(QuickPlay{}), ann.Act(table.Pause{}))
		if err := bob.Do(QuickPlay{}); !errors.Is(err, errTooManyTables) {
			t.Errorf("while ann is there: %v", err)
		}
		ann.Close()
		check(t, bob.Do(QuickPlay{}))
		wantNoticeWith(t, keyed(t, l, "ann"), "notice.pause-expired")
	})
}

func TestTheResultsKeepTheChangeOfRating(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		l := openIn(t, dir)
		ann := keyed(t, l, "ann")
		setUp(t, ann, "classic rounds=1 hosted")
		check(t, ann.Act(table.Deal{}))
		playRounds(t, 1, ann)
		want := ann.results()[0].Ratings
		l.Close()
		if got := keyed(t, openIn(t, dir), "ann").look().Table.Ratings; !slices.Equal(got, want) || !want[ann.look().Table.You].Rated {
			t.Errorf("after a restart the changes are %v, want %v", got, want)
		}
	})
}

func TestAdmitUndoesARemoval(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		l := openIn(t, dir)
		ann, bob, gus, hal := keyed(t, l, "ann"), keyed(t, l, "bob"), guest(t, l, "gus"), guest(t, l, "hal")
		setUp(t, ann, "classic")
		join := Join{ann.code()}
		check(t, bob.Do(join), gus.Do(join), ann.Do(Remove{"bob"}), ann.Do(Remove{"gus"}))
		wantNoticeWith(t, ann, "notice.also-kept-out_guest name=gus names=(list.just it=hal)")
		if check(t, ann.Do(Admit{"HAL"}), hal.Do(join)); !errors.Is(gus.Do(join), errRemoved) || !errors.Is(hal.Do(Admit{"gus"}), table.ErrNotHost) {
			t.Error("admitting hal let gus in, or lets hal admit him")
		}
		l.Close()

		l = openIn(t, dir)
		ann = keyed(t, l, "ann")
		check(t, ann.Do(Admit{"gus"}), guest(t, l, "gus").Do(join), l.Admin().Erase("bob"))
		if all, _ := ann.Neighbours(); slices.ContainsFunc(all, func(n Neighbour) bool { return n.Removed }) || ann.Do(Admit{"gus"}) == nil {
			t.Errorf("the table still names %v", all)
		}
	})
}

func TestAStandingTableSaysWhoWonLastTime(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, bob := keyed(t, l, "ann"), keyed(t, l, "bob")
		setUp(t, bob, "classic seats=auto")
		check(t, bob.Do(Keep{"fridays"}), bob.Act(table.Deal{}))
		playRounds(t, 1, bob)
		invitation := bob.look().Invitation
		check(t, bob.Do(Leave{}), ann.Do(Join{invitation}))
		wantNoticeWith(t, ann, "notice.last-evening date="+time.Now().Format(time.DateOnly)+" names=(list.just it=bob) n=1")

		check(t, l.Admin().Erase("bob"))
		standings, err := ann.Reader().Standings("")
		if check(t, err); len(standings.Evenings) != 1 || strings.Contains(fmt.Sprint(standings), "bob") {
			t.Errorf("after erasing bob: %+v", standings)
		}
	})
}
