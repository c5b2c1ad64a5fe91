package lobby

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"president/table"
)

// obey does what a practice table asks for next, or lets the bots move.
func (c *client) obey(t *testing.T) {
	t.Helper()
	v := c.look().Table
	cards := v.Guide.Cards
	if !v.Guide.Asks && (v.Round.Give > 0 || len(v.Round.Legal) > 0) {
		cards = v.Round.Smallest()
	}
	switch {
	case v.Phase == table.Between:
		check(t, c.Act(table.Ready{}))
	case v.Round.Give > 0:
		check(t, c.Act(table.Give{Cards: cards}))
	case len(v.Round.Legal) > 0:
		check(t, c.Act(table.Play{Cards: cards, At: v.Position}))
	}
	pass(5 * time.Second)
}

func TestALessonLeavesNoTrace(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, bo := keyed(t, l, "ann"), keyed(t, l, "bo")
		check(t, ann.Do(Learn{}))
		pass(time.Hour)
		if v := ann.look().Table; !v.Guide.Asks || len(v.Round.Steps) > 0 {
			t.Fatalf("the lesson did not wait: %+v", v.Guide)
		}
		if ann.look().Untold != 0 || bo.look().Untold == 0 {
			t.Error("the coach must be silent in a lesson, and only there")
		}
		check(t, bo.Do(FollowTables{}))
		if listed := bo.look().Tables; len(listed) > 0 {
			t.Errorf("listed: %+v", listed)
		}
		if bo.Do(Join{Table: ann.code()}) == nil || bo.Do(Watch{Table: ann.code()}) == nil {
			t.Error("a second person got in")
		}
		for i := 0; ann.look().Table != nil; i++ {
			if i == 200 {
				t.Fatal("the lesson never ended")
			}
			ann.obey(t)
		}
		l.locked(func() {
			if career := ann.player.Career; len(l.rooms) > 0 || career.Rounds()+career.Unrated+career.Forfeits > 0 {
				t.Errorf("%d tables are open, and the career is %+v", len(l.rooms), career)
			}
		})
		if rounds, err := ann.Reader().Ledger(t.Context(), "ann", 0, 10); err != nil || len(rounds) > 0 {
			t.Errorf("history: %v, %v", rounds, err)
		}
	})
}

func TestALessonOutlastsADroppedConnectionAndGivesWayToARealTable(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann := keyed(t, l, "ann")
		check(t, ann.Do(Learn{}))
		ann.obey(t)
		ann.Close()
		pass(time.Minute)
		ann = keyed(t, l, "ann")
		if err := ann.Do(Learn{}); !errors.Is(err, ErrSeated) || len(ann.look().Table.Round.Steps) == 0 {
			t.Fatalf("the lesson began again: %v", err)
		}
		for range 3 {
			ann.obey(t)
		}
		check(t, ann.Do(QuickPlay{}))
		check(t, ann.Act(table.Deal{}))
		if err := ann.Do(Learn{}); !errors.Is(err, ErrSeated) || ann.look().Table.Guide != nil {
			t.Errorf("from a real seat: %v", err)
		}
	})
}

func TestTheLessonIsOfferedOnceAndNotSaved(t *testing.T) {
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		l := openIn(t, dir)
		ann := keyed(t, l, "ann")
		if !ann.look().New {
			t.Error("a newcomer is not offered the lesson")
		}
		check(t, ann.Do(Learn{}))
		l.Close()
		if v := keyed(t, openIn(t, dir), "ann").look(); v.New || v.Table != nil {
			t.Errorf("after a restart: new is %v, and the table %+v", v.New, v.Table)
		}
	})
}

func TestTheLessonIsNotOfferedAgainAfterALookAround(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		keyed(t, l, "ann").Close()
		bo := keyed(t, l, "bo")
		check(t, bo.Do(Choose{Choices: Choices{Silent: true}}))
		bo.Close()
		for name, want := range map[string]bool{"ann": false, "bo": false, "cy": true} {
			if got := keyed(t, l, name).look().New; got != want {
				t.Errorf("%s is new: %v", name, got)
			}
		}
	})
}

func TestANewcomerLearnsTheTablesRulesWhileWaiting(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, bob := keyed(t, l, "ann"), keyed(t, l, "bob")
		setUp(t, ann, "daifugo seats=auto hosted")
		if check(t, bob.Do(Join{ann.code()})); !bob.look().MayLearn || ann.look().MayLearn {
			t.Fatal("the lesson is not offered to the guest of the table alone")
		}
		if check(t, bob.Do(Learn{})); !bob.look().Table.Scripted() || bob.look().Table.Rules != ann.look().Table.Rules || bob.look().Untold == 0 {
			t.Fatalf("bob sees %+v", bob.look())
		}
		if check(t, ann.Act(table.Deal{})); bob.code() != ann.code() || len(bob.look().Table.Round.Hand) == 0 || bob.look().MayLearn {
			t.Errorf("after the deal bob sees %+v", bob.look().Table)
		}
		if err := bob.Do(Learn{}); !errors.Is(err, ErrSeated) {
			t.Errorf("a lesson in mid-round: %v", err)
		}
	})
}
