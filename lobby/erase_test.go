package lobby

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/lobby/internal/store"
	"president/table"
)

// holder is an arrival whose key is a fingerprint made of one letter.
func holder(name string, letter rune) Arrival {
	return Arrival{User: name, Key: "SHA256:" + strings.Repeat(string(letter), 43), Addr: home}
}

// wantNoTrace searches the bytes of every file in a folder, in any letter case.
func wantNoTrace(t *testing.T, dir string, who Arrival) {
	t.Helper()
	files, err := os.ReadDir(dir)
	check(t, err)
	for _, file := range files {
		content, err := os.ReadFile(filepath.Join(dir, file.Name()))
		check(t, err)
		for _, trace := range []string{who.User, who.Key} {
			if at := bytes.Index(bytes.ToLower(content), bytes.ToLower([]byte(trace))); at >= 0 && trace != "" {
				t.Errorf("%s holds %q", file.Name(), trace)
			}
		}
	}
}

func backUp(t *testing.T, l *Lobby) (dir string) {
	t.Helper()
	dir = t.TempDir()
	check(t, l.Admin().CopyDatabase(t.Context(), filepath.Join(dir, DatabaseName)))
	return dir
}

func keepOut(l *Lobby, target string) error {
	_, err := l.Admin().Ban(target)
	return err
}

func TestErasingLeavesNoTrace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir, who := t.TempDir(), holder("Zebedee", 'z')
		l := openIn(t, dir)
		unreadable := store.Key{Kind: store.UnreadableTables, Name: "OLDE"}
		check(t, l.store.Save(t.Context(), store.Batch{Documents: map[store.Key][]byte{
			unreadable: []byte(`{"name":"Zebedee","barred":["` + who.credential() + `"]}`),
		}}))
		zeb, ann, bob, cy := arrive(t, l, who), keyed(t, l, "ann"), keyed(t, l, "bob"), keyed(t, l, "cy")
		check(t, l.Admin().Allow(who.Key, "zebedee@laptop"), ann.Do(Mute{Name: "zebedee", Muted: true}))

		// He is removed from a standing table that then closes, and removes someone from an open one.
		check(t, cy.Do(SetUp{Setup: l.defaults()}), cy.Do(Keep{Name: "monday"}), zeb.Do(Join{Table: cy.code()}), cy.Do(Remove{Name: "zebedee"}), cy.Do(Leave{}))
		setup := l.defaults()
		setup.Options.Titles = "Boss,Minion"
		check(t, zeb.Do(SetUp{Setup: setup}), zeb.Do(Keep{Name: "fridays"}), ann.Do(Join{Table: zeb.code()}), bob.Do(Join{Table: zeb.code()}), cy.Do(Join{Table: zeb.code()}), zeb.Do(Remove{Name: "cy"}), zeb.Act(table.Deal{}))
		playRounds(t, 1, ann, bob, zeb)
		pass(6 * time.Second) // into the second round
		check(t, zeb.Do(Say{Text: "my secret"}), l.Admin().Mute("zebedee", true), keepOut(l, "zebedee"), l.Admin().Erase("zebedee"))

		wantNoTrace(t, dir, who)
		wantNoTrace(t, backUp(t, l), who)
		if last, err := bob.Reader().LastRound(t.Context()); err != nil || slices.Contains(last.Record.Players, who.User) {
			t.Errorf("bob reviews a round of %v: %v", last.Record.Players, err)
		}
		if bob.heard(table.Chat{From: who.User, Text: "my secret"}) {
			t.Error("his chat is still delivered")
		}
		if l.Admits(who.Key) || len(ann.history(t, "")) != 1 {
			t.Errorf("his key gets in: %t; ann has %d rounds", l.Admits(who.Key), len(ann.history(t, "")))
		}
		playRounds(t, 2, ann, bob)
		l.Close()
		wantNoTrace(t, dir, who)

		l = openIn(t, dir)
		if _, err := l.Connect(t.Context(), who); !errors.Is(err, ErrBanned) {
			t.Errorf("erasing lifted his ban: %v", err)
		}
		_, err := l.Admin().Unban(who.Key)
		check(t, err)
		arrive(t, l, who)
	})
}

func TestErasingAGuestOrSomeoneWhoOnlyLookedIn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir, visitor := t.TempDir(), holder("Zebedee", 'z')
		l := openIn(t, dir)
		ann, gus := keyed(t, l, "ann"), guest(t, l, "Gustavus")
		check(t, l.Admin().Allow(visitor.Key, "Zebedee"), ann.Do(QuickPlay{}), gus.Do(QuickPlay{}))
		arrive(t, l, visitor).Close()
		playRounds(t, 1, ann, gus)
		check(t, l.Admin().Erase("gustavus"), l.Admin().Erase("zebedee"))
		wantNoTrace(t, dir, visitor)
		wantNoTrace(t, dir, Arrival{User: "Gustavus"})
	})
}

func TestAnUnlinkedDeviceStaysOutAfterARestoreAndIsErasedToo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir, first, second := t.TempDir(), holder("Zebedee", 'z'), holder("Zebedee", 'y')
		l := openIn(t, dir)
		laptop := arrive(t, l, first)
		code, err := laptop.LinkCode()
		check(t, err, l.Admin().Allow(second.Key, "zebedee@phone"), arrive(t, l, second).Do(Link{Code: code}), keyed(t, l, "ann").Do(Mute{Name: "zebedee", Muted: true}))
		backup := backUp(t, l)
		pass(time.Second)
		check(t, arrive(t, l, first).Do(Unlink{Device: Device{Key: second.Key, User: "zebedee"}}))
		l.Close()

		amend(t, backup, dir)
		if got := arrive(t, openIn(t, backup), second).look().Name; got != "Zebedee-2" {
			t.Errorf("after a restore the phone is %s", got)
		}
		check(t, openIn(t, dir).Admin().Erase("zebedee"))
		wantNoTrace(t, dir, second)
	})
}

func TestErasingSparesWhoeverSharesTheKey(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		mum, kid := holder("mum", 'k'), holder("kid", 'k')
		check(t, l.Admin().Allow(kid.Key, "kid@family"), arrive(t, l, mum).Do(Rename{Name: "Mother"}), arrive(t, l, kid).Do(Rename{Name: "Kid"}), l.Admin().Erase("kid"))
		if all := l.Admin().Admissions(); len(all) != 1 || all[0].Name != "" || arrive(t, l, mum).look().Name != "Mother" {
			t.Errorf("the admissions are %v", all)
		}
	})
}

func TestAnErasedKeepersTablePassesToWhoeverHasPlayedMost(t *testing.T) {
	for _, open := range []bool{true, false} {
		inLobby(t, func(t *testing.T, l *Lobby) {
			ann, bob, cy := keyed(t, l, "ann"), keyed(t, l, "bob"), keyed(t, l, "cy")
			check(t, ann.Do(SetUp{Setup: l.defaults()}), ann.Do(Keep{Name: "fridays"}), bob.Do(Join{Table: ann.code()}), cy.Do(Join{Table: ann.code()}), ann.Act(table.Deal{}))
			playRounds(t, 1, ann, bob, cy)
			check(t, bob.Do(Leave{}))
			playRounds(t, 2, ann, cy)
			if !open {
				check(t, ann.Do(Leave{}), cy.Do(Leave{}))
			}
			check(t, l.Admin().Erase("ann"))
			rows, err := cy.Reader().Standings("fridays")
			kept := slices.ContainsFunc(rows.Rows, func(s table.Standing) bool { return s.Name == "cy" && s.Rounds == 2 })
			if all := l.Admin().StandingTables(); len(all) != 1 || all[0].Keeper != "cy" || !kept {
				t.Errorf("open %t: the tables are %v, with the standings %v (%v)", open, all, rows, err)
			}
		})
	}
}

func TestASlowErasureIsNoFailure(t *testing.T) {
	for takes, want := range map[time.Duration]error{eraseWait / 2: nil, time.Hour: errNotSaved} {
		onFaultyDisk(t, func(t *testing.T, l *Lobby, disk *faultyDisk) {
			keyed(t, l, "ann")
			pass(time.Second)
			disk.slow.Store(int64(takes))
			if err := l.Admin().Erase("ann"); !errors.Is(err, want) {
				t.Errorf("an erasure that takes %v got %v, want %v", takes, err, want)
			}
		})
	}
}
