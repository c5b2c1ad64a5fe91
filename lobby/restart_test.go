package lobby

import (
	"bytes"
	"log/slog"
	"os"
	"reflect"
	"slices"
	"strings"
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
		check(t, clients[0].Do(SetUp{Setup: l.defaults()}))
		for _, c := range clients[1:] {
			check(t, c.Do(Join{Table: clients[0].code()}))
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
				check(t, clients[0].Act(table.Deal{}))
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
		check(t, ann.Do(SetUp{Setup: l.defaults()}), bob.Do(Join{Table: ann.code()}), ann.Act(table.Deal{}))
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

func (c *client) history(t *testing.T, name string) []PastRound {
	t.Helper()
	history, err := c.Reader().History(t.Context(), name, 0, 100)
	check(t, err)
	return history
}

// TestTheFirstReleasesDatabaseOpens must pass for good: never rewrite its file.
// In it ann has played two rounds, and is in the third with the guest gus.
func TestTheFirstReleasesDatabaseOpens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		check(t, os.CopyFS(dir, os.DirFS("testdata/release-1")))
		l := openIn(t, dir)
		ann, gus := arrive(t, l, Arrival{User: "ann", Key: "key of ann", Addr: home}), guest(t, l, "gus")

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
		check(t, ann.Do(QuickPlay{}), bob.Do(QuickPlay{}), ann.Act(table.Deal{}))
		l.Close()

		l = openIn(t, dir)
		if got := l.rooms.byAge()[0].summary.Ratings; !slices.Equal(got, []int{1000, 1000}) {
			t.Errorf("the table is listed with ratings %v", got)
		}
		check(t, keyed(t, l, "bob").Do(Leave{})) // who came back, and then chose to go
		pass(time.Hour)
		annNow, bobNow := keyed(t, l, "ann").profile(t), keyed(t, l, "bob").profile(t)
		if annNow.Forfeits != 0 || annNow.Rating != 1000 || bobNow.Forfeits != 1 || len(l.Admin().Tables()) != 0 {
			t.Errorf("ann %+v; bob %+v; tables: %v", annNow, bobNow, l.Admin().Tables())
		}
	})
}

func TestAForfeitKeepsItsCostOverARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		l := openIn(t, dir)
		ann, bob := keyed(t, l, "ann"), keyed(t, l, "bob")
		check(t, ann.Do(QuickPlay{}), bob.Do(QuickPlay{}), ann.Act(table.Deal{}), bob.Do(Leave{}))
		l.Close()

		l = openIn(t, dir)
		playRounds(t, 1, keyed(t, l, "ann"))
		history := keyed(t, l, "bob").history(t, "")
		if len(history) != 1 || history[0].Change >= 0 || history[0].Change != history[0].Rating-1000 {
			t.Errorf("bob's history is %+v", history)
		}
	})
}

func TestAnUnreadableTableIsSetAside(t *testing.T) {
	for name, spoil := range map[string]func(string) string{
		"no JSON":        func(string) string { return "{" },
		"no seats":       func(string) string { return `{"seats":[]}` },
		"bad rules":      strings.NewReplacer(`"proletario"`, `"proletario seats=0"`).Replace,
		"bad winner":     strings.NewReplacer(`"winner":-1`, `"winner":9`).Replace,
		"unknown player": strings.NewReplacer(`"id":"`, `"id":"x`).Replace,
	} {
		t.Run(name, func(t *testing.T) {
			var log strings.Builder
			config := usualConfig()
			config.Data, config.Log = t.TempDir(), slog.New(slog.NewTextHandler(&log, nil))
			l := openIn(t, config.Data)
			ann, bob := keyed(t, l, "ann"), keyed(t, l, "bob")
			check(t, ann.Do(SetUp{Setup: l.defaults()}), bob.Do(SetUp{Setup: l.defaults()}))
			key := store.Key{Kind: store.Tables, Name: ann.code()}
			l.Close()
			var spoilt []byte
			inStore(t, config.Data, func(db *store.Store) {
				tables, err := db.Documents(t.Context(), store.Tables)
				check(t, err)
				spoilt = []byte(spoil(string(tables[slices.IndexFunc(tables, func(d store.Document) bool { return d.Name == key.Name })].JSON)))
				check(t, db.Save(t.Context(), store.Batch{Documents: map[store.Key][]byte{key: spoilt}}))
			})

			l, err := Open(config)
			check(t, err)
			if keyed(t, l, "ann").look().Table != nil || keyed(t, l, "bob").look().Table == nil {
				t.Error("want ann in the lobby, and bob at his table")
			}
			if l.Close(); !strings.Contains(log.String(), "a saved table cannot be restored") {
				t.Errorf("the log is %s", &log)
			}
			inStore(t, config.Data, func(db *store.Store) {
				kept, err := db.Documents(t.Context(), store.UnreadableTables)
				if check(t, err); len(kept) != 1 || !bytes.Equal(kept[0].JSON, spoilt) {
					t.Errorf("kept %q", kept)
				}
			})
		})
	}
}

func inStore(t *testing.T, dir string, f func(*store.Store)) {
	t.Helper()
	db, err := store.Open(t.Context(), dir)
	check(t, err)
	f(db)
	check(t, db.Close())
}
