package lobby

import (
	"errors"
	"log/slog"
	"net/netip"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/lobby/internal/journal"
	"president/lobby/internal/store"
	"president/table"
)

func (c *client) heard(event table.Event) bool {
	c.look()
	return slices.ContainsFunc(c.events, func(e table.Event) bool { return reflect.DeepEqual(e, event) })
}

func TestBansOutlastARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir, key := t.TempDir(), "SHA256:"+strings.Repeat("k", 43)
		far := netip.MustParseAddr("192.0.2.7")
		l := openIn(t, dir)
		eve, gus, ann := arrive(t, l, Arrival{User: "eve", Key: key, Addr: home}), arrive(t, l, Arrival{User: "gus", Addr: far}), keyed(t, l, "ann")
		check(t, eve.Do(QuickPlay{}), ann.Do(QuickPlay{}), ann.Act(table.Deal{}))
		for _, target := range []string{"EVE", "gus", " 198.51.100.9/24 "} {
			_, err := l.Admin().Ban(target)
			check(t, err)
		}
		if !errors.Is(eve.Err(), ErrBanned) || !errors.Is(gus.Err(), ErrBanned) || !ann.look().Table.Seats[0].Bot {
			t.Errorf("eve got %v and gus %v; the seats are %v", eve.Err(), gus.Err(), ann.look().Table.Seats)
		}
		l.Close()

		l = openIn(t, dir)
		for target, a := range map[string]Arrival{
			"eve":             {User: "another name", Key: key, Addr: home},
			"192.0.2.7":       {User: "gus", Key: "a new key", Addr: netip.MustParseAddr("::ffff:192.0.2.7")},
			"198.51.100.0/24": {User: "zed", Addr: netip.MustParseAddr("198.51.100.200")},
		} {
			if _, err := l.Connect(t.Context(), a); !errors.Is(err, ErrBanned) {
				t.Errorf("%s: got %v", target, err)
			}
			_, err := l.Admin().Unban(target)
			check(t, err)
			arrive(t, l, a)
		}
		if _, err := l.Admin().Ban("nobody"); !errors.Is(err, ErrNoSuchPlayer) || len(l.Admin().Bans()) != 0 {
			t.Errorf("got %v, with the bans %v", err, l.Admin().Bans())
		}
	})
}

func TestAdminAtATable(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		admin, ann, bob := l.Admin(), keyed(t, l, "ann"), keyed(t, l, "bob")
		check(t, ann.Do(QuickPlay{}), bob.Do(QuickPlay{}), ann.Act(table.Deal{}), admin.Mute("bob", true), admin.Rename("bob", "Robert"))
		if err := bob.Do(Say{Text: "hi"}); !errors.Is(err, errMuted) || ann.look().Table.Seats[1].Name != "Robert" {
			t.Errorf("got %v, with the seats %v", err, ann.look().Table.Seats)
		}
		if told, err := admin.Announce("back at\x1b[2J 9"); told != 2 || !ann.heard(announcement("back at 9")) {
			t.Errorf("told %d: %v", told, err)
		}
		check(t, admin.Kick("robert"), admin.CloseTable(ann.code()))
		if !errors.Is(bob.Err(), errKicked) || ann.look().Table != nil || len(ann.Reader().Top(9)) != 0 {
			t.Errorf("bob got %v, ann is at %v, and %v are rated", bob.Err(), ann.look().Table, ann.Reader().Top(9))
		}
		if s := admin.Status(); s.Connected != 1 || s.Tables != 0 || s.Profiles != 1 || !s.Saving {
			t.Errorf("the status is %+v", s)
		}
	})
}

func TestErase(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, bob := keyed(t, l, "ann"), keyed(t, l, "bob")
		check(t, ann.Do(QuickPlay{}), bob.Do(QuickPlay{}))
		playRounds(t, 1, ann, bob)
		pass(6 * time.Second) // into the second round
		check(t, l.Admin().Erase("bob"))
		playRounds(t, 2, ann)
		for _, round := range ann.history(t, "") {
			if names := round.Record.Players; slices.Contains(names, "bob") || !slices.Contains(names, store.ErasedName) {
				t.Errorf("round %d has the players %v", round.Round, names)
			}
		}
		if again := keyed(t, l, "bob"); again.profile(t).Rounds != 0 || len(again.history(t, "")) != 0 {
			t.Errorf("bob comes back as %+v", again.profile(t))
		}
	})
}

func TestWhoeverSetUpATableCanRemoveSomeone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		l := openIn(t, dir)
		ann, bob, gus := keyed(t, l, "ann"), keyed(t, l, "bob"), guest(t, l, "gus")
		check(t, ann.Do(SetUp{Setup: l.defaults()}), bob.Do(Join{Table: ann.code()}), gus.Do(Join{Table: ann.code()}), ann.Act(table.Deal{}))
		if err := bob.Do(Remove{Name: "gus"}); !errors.Is(err, table.ErrNotHost) {
			t.Errorf("got %v", err)
		}
		check(t, ann.Do(Remove{Name: "gus"}))
		l.Close()

		l = openIn(t, dir)
		ann, bob, gus = keyed(t, l, "ann"), keyed(t, l, "bob"), guest(t, l, "gus")
		check(t, ann.Do(Remove{Name: "BOB"}), bob.Do(QuickPlay{}))
		if err := gus.Do(Watch{Table: ann.code()}); !errors.Is(err, errRemoved) || bob.code() == ann.code() || bob.profile(t).Forfeits != 0 {
			t.Errorf("gus got %v; bob is at %s with %+v", err, bob.code(), bob.profile(t))
		}
	})
}

func TestAMuteIsForOneself(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, bob, cy := keyed(t, l, "ann"), keyed(t, l, "bob"), keyed(t, l, "cy")
		check(t, ann.Do(QuickPlay{}), bob.Do(QuickPlay{}), cy.Do(QuickPlay{}), ann.Do(Mute{Name: "bob", Muted: true}), bob.Do(Say{Text: "one"}))
		if neighbours, host := ann.Neighbours(); host || !slices.Equal(neighbours, []Neighbour{{"bob", true, false}, {"cy", false, false}}) {
			t.Errorf("the neighbours are %v, and ann may remove them: %v", neighbours, host)
		}
		check(t, ann.Do(Mute{Name: "bob"}), bob.Do(Say{Text: "two"}))
		one, two := table.Chat{From: "bob", Text: "one"}, table.Chat{From: "bob", Text: "two"}
		if ann.heard(one) || !cy.heard(one) || !ann.heard(two) {
			t.Errorf("ann heard %v, and cy %v", ann.events, cy.events)
		}
	})
}

func TestTheLimitOfTables(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		l.config.MaxTables = 1
		ann, bob := keyed(t, l, "ann"), keyed(t, l, "bob")
		check(t, ann.Do(SetUp{Setup: l.defaults()}))
		if err := bob.Do(SetUp{Setup: l.defaults()}); !errors.Is(err, errTooManyTables) {
			t.Errorf("got %v", err)
		}
		check(t, bob.Do(QuickPlay{}))
	})
}

func TestACopyTakenInPlayOpens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir, backup := t.TempDir(), t.TempDir()
		ann := keyed(t, openIn(t, dir), "ann")
		check(t, ann.Do(QuickPlay{}))
		playRounds(t, 1, ann)
		check(t, CopyDatabase(t.Context(), dir, filepath.Join(backup, DatabaseName)))
		if again := keyed(t, openIn(t, backup), "ann"); again.code() != ann.code() || len(again.history(t, "")) != 1 {
			t.Errorf("at %s with %d rounds", again.code(), len(again.history(t, "")))
		}
	})
}

func TestAHostCannotCostARivalRatingByRemovingThem(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		friend, ann := keyed(t, l, "friend"), keyed(t, l, "ann")
		check(t, friend.Do(SetUp{Setup: l.defaults()}), friend.Do(Keep{Name: "friday"})) // a keeper hosts even as a watcher
		code := friend.code()
		check(t, ann.Do(Join{Table: code}), friend.Do(Leave{}), friend.Do(Watch{Table: code}), ann.Act(table.Deal{}), friend.Do(Remove{Name: "ann"}))
		if got := ann.profile(t); got.Forfeits != 0 || got.Rating != 1000 {
			t.Errorf("ann is now %+v", got)
		}
	})
}

func TestANameIsNotTakenForANetwork(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann := keyed(t, l, "ann")
		guest(t, l, "0.0.0.0/0")
		if _, err := l.Admin().Ban("0.0.0.0/0"); err == nil || ann.Err() != nil {
			t.Errorf("got %v, and ann %v", err, ann.Err())
		}
	})
}

func TestTheLogNamesTheAdminAndOnlyWhatWasDone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		config, disk := usualConfig(), new(faultyDisk)
		config.Log = slog.New(slog.NewTextHandler(&log, nil))
		l, err := openOn(config, func(s *store.Store) journal.Disk { disk.Store = s; return disk })
		check(t, err)
		admin := l.Admin().As(Arrival{User: "root", Key: "key-of-root"})
		keyed(t, l, "ann")
		check(t, admin.Mute("ann", false), admin.Mute("ann", true), admin.Kick("ann"))
		disk.full.Store(true)
		if _, _, err := admin.Invite("bo"); err == nil || admin.Kick("ann") == nil {
			t.Error("an invitation that cannot be saved, or a second kick, is not refused")
		}
		l.Close()
		var got []string
		for _, line := range regexp.MustCompile(`msg="admin .*`).FindAllString(log.String(), -1) {
			got = append(got, strings.Replace(line, " admin=root admin-key=key-of-root", " by root", 1))
		}
		if want := []string{`msg="admin muted" by root player=ann`, `msg="admin kicked" by root player=ann`}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
