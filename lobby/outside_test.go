package lobby

import (
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/table"
)

// stuckWriter is a terminal after Ctrl+S.
type stuckWriter chan struct{}

func (w stuckWriter) Write(p []byte) (int, error) {
	<-w
	return len(p), nil
}

func TestNobodyWaitsForTheLog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		terminal, config := make(stuckWriter), usualConfig()
		defer close(terminal)
		config.Log = slog.New(slog.NewTextHandler(terminal, nil))
		l, err := Open(config)
		check(t, err)
		defer l.Close()
		ann := keyed(t, l, "ann")
		check(t, ann.Do(QuickPlay{}))
		playRounds(t, 1, ann)
	})
}

func TestTimeThatTheServerDidNotRunIsNobodys(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, bob := keyed(t, l, "ann"), keyed(t, l, "bob")
		check(t, bob.Do(SetUp{Setup: l.defaults()}), ann.Do(SetUp{Setup: l.defaults()}), ann.Act(table.Deal{}))
		for v := ann.look().Table; v.Round.Turn != v.You; v = ann.look().Table {
			pass(100 * time.Millisecond)
		}
		bob.Close()
		before := *ann.look().Table
		left := time.Until(before.Deadline)

		// No timer runs for longer than a seat is held, and then the tables' come first.
		l.locked(func() {
			l.heartbeat.timer.Stop()
			l.listing.stop()
			for _, r := range l.rooms {
				r.timer.Stop()
			}
		})
		pass(time.Hour)
		l.locked(func() {
			for _, r := range l.rooms {
				r.timer.Reset(0)
			}
		})
		synctest.Wait()

		after := ann.look().Table
		if after.Position != before.Position || time.Until(after.Deadline) != left || keyed(t, l, "bob").look().Table == nil {
			t.Errorf("position %d to %d, %v left of %v, or bob's hold ran out", before.Position, after.Position, time.Until(after.Deadline), left)
		}
	})
}

func TestAGuestNeedsNoAliveFunction(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		for _, want := range []string{"gus", "gus-2"} {
			s, err := l.Connect(t.Context(), Arrival{User: "gus", Addr: home})
			if check(t, err); s.Next().View.Name != want {
				t.Errorf("want the name %s", want)
			}
		}
	})
}

func TestABadSetupIsRefused(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann := keyed(t, l, "ann")
		for want, spoil := range map[string]func(*table.Setup){
			"no rules":         func(s *table.Setup) { *s = table.Setup{} },
			"no bot level":     func(s *table.Setup) { s.Bots = 9 },
			"no known preset":  func(s *table.Setup) { s.Rules.Preset = 99 },
			"setting=jokers":   func(s *table.Setup) { s.Rules.Jokers = 99 },
			"setting=swap":     func(s *table.Setup) { s.Rules.Swap[0] = -1 },
			"proletario-seats": func(s *table.Setup) { s.Rules.Seats = 5 },
		} {
			setup := l.defaults()
			spoil(&setup)
			if err := ann.Do(SetUp{Setup: setup}); err == nil || !strings.Contains(err.Error(), want) || ann.look().LastSetup != l.defaults() {
				t.Errorf("got %v, want %s", err, want)
			}
		}
	})
}
