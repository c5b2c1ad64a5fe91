package lobby

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/lobby/internal/accounts"
	"president/lobby/internal/standing"
	"president/table"
)

func setUp(t *testing.T, c *client, words string) {
	t.Helper()
	setup, err := table.ParseSetup(words, c.look().Defaults)
	check(t, err, c.Do(SetUp{Setup: setup}))
}

func TestAStandingTableOpensAgainNextWeek(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		l := openIn(t, dir)
		ann, bob, gus := keyed(t, l, "ann"), keyed(t, l, "bob"), guest(t, l, "gus")
		setUp(t, ann, "classic seats=3 target=2 private unrated hosted turn=off")
		check(t, ann.Do(Keep{Name: " Freitag9 "}))
		invitation := ann.look().Invitation
		check(t, bob.Do(Join{Table: strings.ToUpper(invitation)}), gus.Do(Join{Table: strings.ToLower(invitation)}), ann.Act(table.Deal{}))
		playRounds(t, 1, ann, bob, gus)
		kept, err := ann.Reader().Standings("")
		before := kept.Rows
		check(t, err, ann.Do(Amend{Words: "flying=on"}), ann.Do(Leave{}), bob.Do(Leave{}), gus.Do(Leave{}), bob.Do(Rename{Name: "Bobby"}))
		if profile := ann.profile(t); profile.Rating != 1000 || profile.Unrated != 1 || !ann.history(t, "")[0].Unrated {
			t.Errorf("ann is %+v", profile)
		}
		l.Close()

		pass(7 * 24 * time.Hour)
		l = openIn(t, dir)
		bob, gus = keyed(t, l, "bob"), guest(t, l, "gus")
		stranger := keyed(t, l, "stranger")
		check(t, bob.Do(FollowTables{}))
		check(t, stranger.Do(FollowTables{}))
		if kept := bob.look().Standing; len(kept) != 1 || kept[0].Keeper != "ann" || kept[0].Open || len(stranger.look().Standing) != 0 {
			t.Errorf("bob finds %+v, and a stranger %+v", kept, stranger.look().Standing)
		}
		if err := gus.Do(Watch{Table: invitation}); err == nil {
			t.Error("watched a closed table")
		}
		check(t, bob.Do(Join{Table: "FREITAG9"}), gus.Do(Join{Table: invitation}))
		if v := bob.look().Table; v.Host != "Bobby" || v.Changes(table.Setup{}) != "classic seats=3 flying=on target=2 private turn=off unrated hosted" {
			t.Errorf("%s hosts %s", v.Host, v.Changes(table.Setup{}))
		}
		ann = keyed(t, l, "ann")
		if check(t, ann.Do(Join{Table: "freitag9"})); !ann.look().Table.Hosting {
			t.Error("the keeper is not the host")
		}
		kept, err = l.Reader(Arrival{}).Standings(invitation)
		after := kept.Rows
		if check(t, err); len(after) != 3 {
			t.Fatalf("the standings are %+v", after)
		}
		for i, row := range after {
			if row.Name != strings.Replace(before[i].Name, "bob", "Bobby", 1) || row.Total != before[i].Total || row.Games != before[i].Games || row.Points != 0 {
				t.Errorf("%+v has become %+v", before[i], row)
			}
		}
	})
}

func TestAGameWonGoesIntoTheProfile(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		all := []*client{keyed(t, l, "ann"), keyed(t, l, "bob"), keyed(t, l, "cy")}
		setUp(t, all[0], "classic seats=3 target=2")
		check(t, all[1].Do(Join{Table: all[0].code()}), all[2].Do(Join{Table: all[0].code()}), all[0].Act(table.Deal{}), all[1].Act(table.LeaveAfter{}))
		playRounds(t, 1, all...)
		result := all[1].results()[0]
		for _, c := range all {
			if profile := c.profile(t); (profile.Games == 1) != (profile.Name == result.Record.Players[result.Winner]) || profile.Forfeits != 0 {
				t.Errorf("got %+v", profile)
			}
		}
		if all[1].look().Table != nil {
			t.Error("bob has not left")
		}
	})
}

func TestWhoMayKeepATable(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, bob, cy, gus := keyed(t, l, "ann"), keyed(t, l, "bob"), keyed(t, l, "cy"), guest(t, l, "gus")
		check(t, ann.Do(SetUp{Setup: l.defaults()}), bob.Do(Join{Table: ann.code()}), cy.Do(SetUp{Setup: l.defaults()}), gus.Do(SetUp{Setup: l.defaults()}))
		for i, tc := range []struct {
			got  error
			want string
		}{
			{bob.Do(Keep{Name: "friday"}), "refusal.not-host_keep"},
			{gus.Do(Keep{Name: "friday"}), "refusal.guest-keeper"},
			{ann.Do(Keep{Name: "four"}), "refusal.bad-table-name least=5 n=16"},
			{ann.Do(Keep{Name: "two words"}), "refusal.bad-table-name least=5 n=16"},
			{ann.Do(Keep{Name: "seventeenletters1"}), "refusal.bad-table-name least=5 n=16"},
			{ann.Do(Unkeep{}), "refusal.not-kept"},
			{ann.Do(Keep{Name: "monday"}), "<nil>"},
			{ann.Do(Keep{Name: "Dienstag"}), "<nil>"},
			{cy.Do(Keep{Name: "DIENSTAG"}), standing.ErrNameTaken.Error()},
			{cy.Do(Keep{Name: "monday"}), "<nil>"},
			{ann.Do(Leave{}), "<nil>"},
			{bob.Do(Keep{Name: "stolen"}), "refusal.not-keeper"},
			{bob.Do(Unkeep{}), "refusal.not-keeper"},
			{ann.Do(Unkeep{Name: "dienstag"}), "<nil>"},
			{ann.Do(Join{Table: "dienstag"}), "refusal.no-such-table"},
			{l.Admin().Erase("cy"), "<nil>"},
			{l.Admin().Unkeep("monday"), "refusal.no-such-table"},
		} {
			if !strings.Contains(fmt.Sprint(tc.got), tc.want) {
				t.Errorf("%d: got %v, want %s", i, tc.got, tc.want)
			}
		}
		for i := range 11 {
			check(t, ann.Do(SetUp{Setup: l.defaults()}))
			if err := ann.Do(Keep{Name: fmt.Sprint("table", i)}); (err != nil) != (i == 10) {
				t.Errorf("table %d: %v", i, err)
			}
			check(t, ann.Do(Leave{}))
		}
	})
}

func TestAPrivateNameIsGuardedAsACodeIs(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann := keyed(t, l, "ann")
		setUp(t, ann, "private")
		check(t, ann.Do(Keep{Name: "secret"}), ann.Do(Leave{}))
		pass(codeGuessRate.Window)
		eve := keyed(t, l, "eve")
		for i := range codeGuessRate.Most {
			if _, err := eve.Reader().Standings(fmt.Sprint("guess", i)); !errors.Is(err, ErrNoSuchTable) {
				t.Fatal(err)
			}
		}
		_, err := eve.Reader().Standings("secret")
		for _, err := range []error{err, eve.Do(Join{Table: "secret"}), eve.Do(Watch{Table: "secret"}), eve.Do(Unkeep{Name: "secret"}), eve.Do(SetUp{Setup: l.defaults()}), eve.Do(Keep{Name: "secret"})} {
			if err != nil && !errors.Is(err, accounts.ErrTooManyTries) {
				t.Errorf("got %v", err)
			}
		}
		if eve.look().Table.Name != "" {
			t.Error("eve got in")
		}
	})
}

func TestQuickPlayKeepsToTablesLikeItsOwn(t *testing.T) {
	for name, change := range map[string]func(*client) error{
		"an option":     func(c *client) error { return c.Do(Amend{Words: "turn=off"}) },
		"a coming rule": func(c *client) error { return errors.Join(c.Act(table.Deal{}), c.Do(Amend{Words: "flying=on"})) },
		"a pause":       func(c *client) error { return c.Act(table.Pause{}) },
		"a name":        func(c *client) error { return c.Do(Keep{Name: "friday"}) },
		"going private": func(c *client) error { return c.Do(Amend{Words: "private"}) },
	} {
		inLobby(t, func(t *testing.T, l *Lobby) {
			ann, bob := keyed(t, l, "ann"), keyed(t, l, "bob")
			if check(t, ann.Do(SetUp{Setup: l.defaults()}), change(ann), bob.Do(QuickPlay{})); bob.code() == ann.code() {
				t.Errorf("quick play went to a table with %s", name)
			}
		})
	}
}

func TestTheLobbyFollowsSetupsAndPeople(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, wes := keyed(t, l, "ann"), keyed(t, l, "wes")
		check(t, wes.Do(FollowTables{}))
		check(t, ann.Do(SetUp{Setup: l.defaults()}))
		pass(time.Second)
		wes.look()
		check(t, ann.Do(Amend{Words: "private"}))
		pass(time.Second)
		if v := wes.look(); len(v.Tables) != 0 || !slices.Equal(v.Here, []Presence{{Name: "ann", Doing: Seated, Private: true}, {Name: "wes"}}) {
			t.Errorf("wes sees %+v", v)
		}
		ann.Close()
		if pass(time.Second); wes.look().Connected != 1 {
			t.Errorf("wes sees %+v", wes.look().Here)
		}
	})
}

func TestAKeepersLastKeyTakesTheirTablesToTheLinkedPlayer(t *testing.T) {
	for _, open := range []bool{true, false} {
		inLobby(t, func(t *testing.T, l *Lobby) {
			ann, phone, bob := keyed(t, l, "ann"), keyed(t, l, "phone"), keyed(t, l, "bob")
			setUp(t, phone, "classic seats=3 unrated")
			check(t, phone.Do(Keep{Name: "Friday"}), bob.Do(Join{Table: "Friday"}), phone.Act(table.Deal{}))
			playRounds(t, 1, phone, bob)
			if check(t, phone.Do(Leave{})); !open {
				check(t, bob.Do(Leave{}))
			}
			code, err := ann.LinkCode()
			check(t, err, phone.Do(Link{Code: code, Abandon: true}), phone.Do(Join{Table: "Friday"}))
			if v := phone.look().Table; !v.Keeping || v.Host != "ann" {
				t.Errorf("open %t: the host is %s, and ann keeps it: %t", open, v.Host, v.Keeping)
			}
			if old, err := bob.Reader().Profile("phone"); err != nil || old.Unrated != 1 {
				t.Errorf("open %t: the old name has %+v, %v", open, old, err)
			}
			check(t, phone.Do(Unkeep{}))
		})
	}
}

func TestARemovalOutlastsAStandingTablesClosingByADay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		l := openIn(t, dir)
		ann, cy := keyed(t, l, "ann"), keyed(t, l, "cy")
		setUp(t, ann, "classic")
		check(t, ann.Do(Keep{Name: "Monday"}))
		invitation := ann.look().Invitation
		check(t, cy.Do(Join{Table: invitation}), ann.Do(Remove{Name: "cy"}), ann.Do(Leave{}))
		l.Close()

		l = openIn(t, dir)
		cy = keyed(t, l, "cy")
		if err := cy.Do(Join{Table: invitation}); !errors.Is(err, errRemoved) || len(l.Admin().Tables()) != 0 {
			t.Errorf("got %v, and the tables %v", err, l.Admin().Tables())
		}
		pass(24 * time.Hour)
		check(t, cy.Do(Join{Table: invitation}))
	})
}
