package lobby

import (
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"president/engine"
	"president/table"
)

func (c *client) lastRound(t *testing.T) LastRound {
	t.Helper()
	last, err := c.Reader().LastRound(t.Context())
	check(t, err)
	return last
}

func (c *client) tryLastRound(t *testing.T) error {
	t.Helper()
	last := c.lastRound(t)
	return c.Do(TryAgain{From: table.Retry{Record: last.Record, Seat: last.Seat}})
}

func TestATryHoldsALoneSeatAndLeavesNoTrace(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann := keyed(t, l, "ann")
		check(t, ann.Do(QuickPlay{}))
		playRounds(t, 1, ann)
		pass(6 * time.Second)
		home, last, profile := ann.look().Table, ann.lastRound(t), ann.profile(t)

		check(t, ann.tryLastRound(t), ann.tryLastRound(t))
		playRounds(t, 2, ann)
		pass(time.Hour)
		if v := ann.look().Table; v.Outcome().IsZero() {
			t.Fatalf("no outcome at %+v", v)
		}
		check(t, ann.Do(EndTry{}), ann.Do(EndTry{}))
		if v := ann.look().Table; v.Code != home.Code || v.Position != home.Position || v.You != home.You || v.Stopped {
			t.Errorf("left %+v, and came back to %+v", home, v)
		}
		if !reflect.DeepEqual(ann.lastRound(t), last) || !reflect.DeepEqual(ann.profile(t), profile) || len(ann.ledger(t, "ann")) != 1 {
			t.Error("the try left a trace")
		}
		l.locked(func() {
			if len(l.rooms) != 1 {
				t.Errorf("%d tables are open", len(l.rooms))
			}
		})
	})
}

func TestATryGivesWayToTheRealTable(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, bo := keyed(t, l, "ann"), keyed(t, l, "bo")
		check(t, ann.Do(QuickPlay{}))
		playRounds(t, 1, ann)
		code := ann.code()
		seated := func(when string) {
			t.Helper()
			if v := ann.look().Table; ann.code() != code || v.You == engine.NoSeat {
				t.Fatalf("%s, ann is at %+v", when, v)
			}
		}

		check(t, ann.tryLastRound(t))
		ann.Close()
		ann = keyed(t, l, "ann")
		seated("after a dropped connection")

		check(t, ann.tryLastRound(t), bo.Do(Join{Table: code}))
		seated("after an arrival")
		wantNoticeWith(t, ann, "notice.recalled")
		if err := ann.tryLastRound(t); !errors.Is(err, ErrNeeded) {
			t.Errorf("with bo waiting: %v", err)
		}
		seated("after a refusal")

		check(t, ann.Act(table.SitOut{}), ann.tryLastRound(t))
		pass(20 * time.Second)
		if ann.look().Table.Retry() == nil {
			t.Fatal("sitting out ended the try")
		}
		check(t, ann.Do(Leave{}))
		if v := ann.look().Table; v.Where != table.SittingOut {
			t.Errorf("came back to %+v", v)
		}
	})
}

func TestTheLastRoundOutlastsAConnection(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		for _, connect := range []func(*testing.T, *Lobby, string) *client{keyed, guest} {
			c := connect(t, l, "ann")
			if _, err := c.Reader().LastRound(t.Context()); !errors.Is(err, ErrNoRound) {
				t.Errorf("before any round: %v", err)
			}
			check(t, c.Do(SetUp{Setup: c.look().Defaults}), c.Act(table.Deal{}))
			playRounds(t, 1, c)
			want := c.results()[0].Record
			if !c.look().Guest {
				check(t, c.Do(Leave{}))
			}
			c.Close()
			got := connect(t, l, "ann").lastRound(t).Record
			if !slices.Equal(got.Finish, want.Finish) || len(got.Moves) != len(want.Moves) {
				t.Errorf("got %+v, want %+v", got, want)
			}
		}
	})
}
