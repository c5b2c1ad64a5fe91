package lobby

import (
	"context"
	"errors"
	"os"
	"reflect"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"president/engine"
	"president/lobby/internal/store"
	"president/table"
)

// openIn starts a lobby on a data folder, and closes it with the test.
func openIn(t *testing.T, dir string) *Lobby {
	t.Helper()
	config := usualConfig()
	config.Data = dir
	l, err := Open(config)
	check(t, err)
	t.Cleanup(l.Close)
	return l
}

func guest(t *testing.T, l *Lobby, name string) *client {
	t.Helper()
	return arrive(t, l, Arrival{User: name, Addr: home})
}

// timeless is a view without its clock.
func timeless(v table.View) table.View {
	v.Since, v.Deadline = time.Time{}, time.Time{}
	return v
}

func TestARestartBringsEverythingBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		connect := func(l *Lobby) []*client {
			return []*client{keyed(t, l, "ann"), guest(t, l, "gus"), keyed(t, l, "cy"), keyed(t, l, "dee"), guest(t, l, "eve")}
		}
		l := openIn(t, dir)
		clients := connect(l)
		check(t, clients[0].Open(l.defaults()))
		for _, c := range clients[1:] {
			check(t, c.Join(clients[0].code()))
		}

		// Restarts fall in the gathering, in play, on results and in the swap.
		seen := map[table.Phase]bool{}
		for step := 0; clients[0].look().Table.Rounds < 3; step++ {
			phase := clients[0].look().Table.Phase
			if !seen[phase] || step%20 == 0 {
				seen[phase] = true
				var before []table.View
				for _, c := range clients {
					before = append(before, timeless(*c.look().Table))
				}
				l.Close()
				pass(time.Hour)
				l = openIn(t, dir)
				clients = connect(l)
				for i, c := range clients {
					if after := timeless(*c.look().Table); !reflect.DeepEqual(after, before[i]) {
						t.Fatalf("before %+v\nafter  %+v", before[i], after)
					}
				}
			}
			if phase == table.Gathering {
				check(t, clients[0].Deal())
			}
			for _, c := range clients {
				check(t, c.act())
			}
			pass(time.Second)
		}
		if len(seen) != 4 {
			t.Errorf("restarted only in %v", seen)
		}
	})
}

func TestAfterARestartATurnWaitsForItsPlayer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		l := openIn(t, dir)
		ann, bob := keyed(t, l, "ann"), keyed(t, l, "bob")
		check(t, ann.Open(l.defaults()), bob.Join(ann.code()), ann.Deal())
		for v := bob.look().Table; v.Round.Turn != v.You; v = bob.look().Table {
			check(t, ann.act())
			pass(100 * time.Millisecond)
		}
		pass(14 * time.Second)
		stopped := *bob.look().Table
		l.Close()

		l = openIn(t, dir)
		pass(time.Minute)
		ann = keyed(t, l, "ann")
		if pass(14 * time.Second); ann.look().Table.Position != stopped.Position {
			t.Error("bob's turn was not waited for")
		}
		if pass(2 * time.Second); !ann.look().Table.Seats[stopped.You].Away || ann.look().Table.Position == stopped.Position {
			t.Error("no bot took over when bob's clock ran out")
		}
	})
}

// faultyDisk makes saves fail or hang while a test says so.
type faultyDisk struct {
	full atomic.Bool
	slow atomic.Int64 // a time.Duration
}

func (d *faultyDisk) install(l *Lobby) {
	pass(saveDelay) // the saver is idle
	l.locked(func() {
		l.saveBatch = func(ctx context.Context, b store.Batch) error {
			if <-time.After(time.Duration(d.slow.Load())); d.full.Load() {
				return errors.New("disk full")
			}
			return l.store.Save(ctx, b)
		}
	})
}

func (c *client) history(t *testing.T, name string) []PastRound {
	t.Helper()
	history, err := c.Reader().History(t.Context(), name, 0, 100)
	check(t, err)
	return history
}

func TestAResultIsSavedBeforeItIsSeen(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		var disk faultyDisk
		disk.install(l)
		disk.slow.Store(int64(900 * time.Millisecond))
		ann := keyed(t, l, "ann")
		check(t, ann.QuickPlay())
		for len(ann.results()) == 0 {
			<-ann.Changed()
			check(t, ann.act())
		}
		result, history := ann.results()[0], ann.history(t, "")
		if len(history) != 1 || !reflect.DeepEqual(history[0].Record, result.Record) {
			t.Fatalf("the history is %+v\nwant %+v", history, result.Record)
		}
		if change := result.Ratings[history[0].Seat]; !change.Rated || history[0].Change != change.After-change.Before {
			t.Errorf("announced %+v, and stored a change of %d", change, history[0].Change)
		}
	})
}

func TestPlayGoesOnWhileSavingFails(t *testing.T) {
	for name, fail := range map[string]func(*faultyDisk){
		"full": func(d *faultyDisk) { d.full.Store(true) },
		"hung": func(d *faultyDisk) { d.slow.Store(int64(time.Hour)) },
	} {
		t.Run(name, func(t *testing.T) {
			inLobby(t, func(t *testing.T, l *Lobby) {
				var disk faultyDisk
				disk.install(l)
				fail(&disk)
				ann := keyed(t, l, "ann")
				check(t, ann.QuickPlay())
				if playRounds(t, 2, ann); ann.look().Trouble == "" || len(ann.history(t, "")) != 0 {
					t.Errorf("trouble %q, and %d rounds saved", ann.look().Trouble, len(ann.history(t, "")))
				}

				check(t, ann.Leave())
				disk.full.Store(false)
				disk.slow.Store(0)
				if pass(time.Hour); ann.look().Trouble != "" || len(ann.history(t, "")) != 2 {
					t.Errorf("once mended: trouble %q, and %d rounds saved", ann.look().Trouble, len(ann.history(t, "")))
				}
			})
		})
	}
}

func TestAnUnreadableTableIsRefused(t *testing.T) {
	config := usualConfig()
	config.Data = t.TempDir()
	db, err := store.Open(t.Context(), config.Data)
	check(t, err)
	check(t, db.Save(t.Context(), store.Batch{Documents: map[store.Key][]byte{{Kind: store.Tables, Name: "KITE"}: []byte(`{"seats":[]}`)}}), db.Close())
	if _, err := Open(config); !errors.Is(err, store.ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

// TestTheFirstReleasesDatabaseOpens must pass for good: never rewrite its file.
// In it ann has played two rounds, and is in the third with the guest gus.
func TestTheFirstReleasesDatabaseOpens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		check(t, os.CopyFS(dir, os.DirFS("testdata/release-1")))
		l := openIn(t, dir)
		ann, gus := keyed(t, l, "ann"), guest(t, l, "gus")

		v := ann.look()
		if v.Name != "Ann B" || v.Choices != (Choices{Counter: true, Glyphs: ASCIIGlyphs}) || v.LastSetup.Rules.String() != "proletario equal=skip" {
			t.Errorf("ann is %+v", v)
		}
		if got := v.Table.Round.Hand.String(); v.Table.Rounds != 3 || got != "5H 5S 9C 10C JS KS AC AH 2C XB" || gus.code() != ann.code() {
			t.Errorf("round %d, with the hand %s", v.Table.Rounds, got)
		}
		profile, err := ann.Reader().Profile("")
		if check(t, err); profile.Rounds != 2 {
			t.Errorf("the profile is %+v", profile)
		}
		playRounds(t, 1, ann, gus)
		var numbers []int
		for _, round := range ann.history(t, "") {
			replayed, err := round.Record.Replay(len(round.Record.Moves))
			if check(t, err); slices.Equal(replayed.Finish(), round.Record.Finish) && round.Seat != engine.NoSeat {
				numbers = append(numbers, round.Round)
			}
		}
		if !slices.Equal(numbers, []int{3, 2, 1}) {
			t.Errorf("whole rounds in the history: %v", numbers)
		}
	})
}

func TestARestartCostsNobodyARating(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		l := openIn(t, dir)
		ann, bob := keyed(t, l, "ann"), keyed(t, l, "bob")
		check(t, ann.QuickPlay(), bob.QuickPlay(), ann.Deal())
		l.Close()

		l = openIn(t, dir)
		check(t, keyed(t, l, "bob").Leave()) // who came back, and then chose to go
		pass(time.Hour)
		if top := keyed(t, l, "ann").Reader().Top(9); len(top) != 1 || top[0].Name != "bob" || len(l.Admin().Tables()) != 0 {
			t.Errorf("rated: %+v; tables: %v", top, l.Admin().Tables())
		}
	})
}

func TestSavingGoesOnAfterASaveThatEndsAsItTimesOut(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		var disk faultyDisk
		disk.install(l)
		ann := keyed(t, l, "ann")
		for range 20 { // the two timers fire together, in either order
			disk.slow.Store(int64(maxStall))
			check(t, ann.Open(l.defaults()), ann.Deal(), ann.Leave())
			pass(maxStall)
			disk.slow.Store(0)
			if pass(2 * retryDelay); !l.Admin().Status().Saving {
				t.Fatal("saving has stopped")
			}
		}
	})
}
