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
	check(t, err, c.Open(setup))
}

func TestAStandingTableOpensAgainNextWeek(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		l := openIn(t, dir)
		ann, bob, gus := keyed(t, l, "ann"), keyed(t, l, "bob"), guest(t, l, "gus")
		setUp(t, ann, "classic seats=3 target=2 private unrated hosted turn=off")
		check(t, ann.Keep(" Freitag9 "))
		invitation := ann.look().Invitation
		check(t, bob.Join(strings.ToUpper(invitation)), gus.Join(strings.ToLower(invitation)), ann.Deal())
		playRounds(t, 1, ann, bob, gus)
		before, err := ann.Standings()
		check(t, err, ann.Set("flying=on"), ann.Leave(), bob.Leave(), gus.Leave(), bob.Rename("Bobby"))
		if profile := ann.profile(t); profile.Rating != 1000 || profile.Unrated != 1 || !ann.history(t, "")[0].Unrated {
			t.Errorf("ann is %+v", profile)
		}
		l.Close()

		pass(7 * 24 * time.Hour)
		l = openIn(t, dir)
		bob, gus = keyed(t, l, "bob"), guest(t, l, "gus")
		stranger := keyed(t, l, "stranger")
		bob.FollowTables()
		stranger.FollowTables()
		if kept := bob.look().Standing; len(kept) != 1 || kept[0].Keeper != "ann" || kept[0].Open || len(stranger.look().Standing) != 0 {
			t.Errorf("bob finds %+v, and a stranger %+v", kept, stranger.look().Standing)
		}
		if err := gus.Watch(invitation); err == nil {
			t.Error("watched a closed table")
		}
		check(t, bob.Join("FREITAG9"), gus.Join(invitation))
		if v := bob.look().Table; v.Host != "Bobby" || v.Changes(table.Setup{}) != "classic seats=3 flying=on target=2 private turn=off unrated hosted" {
			t.Errorf("%s hosts %s", v.Host, v.Changes(table.Setup{}))
		}
		ann = keyed(t, l, "ann")
		if check(t, ann.Join("freitag9")); !ann.look().Table.Hosting {
			t.Error("the keeper is not the host")
		}
		after, err := l.Reader(Arrival{}).Standings(invitation)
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
		check(t, all[1].Join(all[0].code()), all[2].Join(all[0].code()), all[0].Deal(), all[1].LeaveAfter())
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
		check(t, ann.Open(l.defaults()), bob.Join(ann.code()), cy.Open(l.defaults()), gus.Open(l.defaults()))
		for i, tc := range []struct {
			got  error
			want string
		}{
			{bob.Keep("friday"), "only the table's host"},
			{gus.Keep("friday"), "needs an SSH key"},
			{ann.Keep("four"), "5 to 16"},
			{ann.Keep("two words"), "5 to 16"},
			{ann.Keep("seventeenletters1"), "5 to 16"},
			{ann.Unkeep(""), "not kept"},
			{ann.Keep("monday"), "<nil>"},
			{ann.Keep("Dienstag"), "<nil>"},
			{cy.Keep("DIENSTAG"), standing.ErrNameTaken.Error()},
			{cy.Keep("monday"), "<nil>"},
			{ann.Leave(), "<nil>"},
			{bob.Keep("stolen"), "who keeps"},
			{bob.Unkeep(""), "who keeps"},
			{ann.Unkeep("dienstag"), "<nil>"},
			{ann.Join("dienstag"), "there is no table"},
			{l.Admin().Erase("cy"), "<nil>"},
			{l.Admin().Unkeep("monday"), "there is no table"},
		} {
			if !strings.Contains(fmt.Sprint(tc.got), tc.want) {
				t.Errorf("%d: got %v, want %s", i, tc.got, tc.want)
			}
		}
		for i := range 11 {
			check(t, ann.Open(l.defaults()))
			if err := ann.Keep(fmt.Sprint("table", i)); (err != nil) != (i == 10) {
				t.Errorf("table %d: %v", i, err)
			}
			check(t, ann.Leave())
		}
	})
}

func TestAPrivateNameIsGuardedAsACodeIs(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann := keyed(t, l, "ann")
		setUp(t, ann, "private")
		check(t, ann.Keep("secret"), ann.Leave())
		pass(codeGuessRate.Window)
		eve := keyed(t, l, "eve")
		for i := range codeGuessRate.Most {
			if _, err := eve.Reader().Standings(fmt.Sprint("guess", i)); !errors.Is(err, ErrNoSuchTable) {
				t.Fatal(err)
			}
		}
		_, err := eve.Reader().Standings("secret")
		for _, err := range []error{err, eve.Join("secret"), eve.Watch("secret"), eve.Unkeep("secret"), eve.Open(l.defaults()), eve.Keep("secret")} {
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
		"an option":     func(c *client) error { return c.Set("turn=off") },
		"a coming rule": func(c *client) error { return errors.Join(c.Deal(), c.Set("flying=on")) },
		"a pause":       (*client).Pause,
		"a name":        func(c *client) error { return c.Keep("friday") },
		"going private": func(c *client) error { return c.Set("private") },
	} {
		inLobby(t, func(t *testing.T, l *Lobby) {
			ann, bob := keyed(t, l, "ann"), keyed(t, l, "bob")
			if check(t, ann.Open(l.defaults()), change(ann), bob.QuickPlay()); bob.code() == ann.code() {
				t.Errorf("quick play went to a table with %s", name)
			}
		})
	}
}

func TestTheLobbyFollowsSetupsAndPeople(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, wes := keyed(t, l, "ann"), keyed(t, l, "wes")
		wes.FollowTables()
		check(t, ann.Open(l.defaults()))
		pass(time.Second)
		wes.look()
		check(t, ann.Set("private"))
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
			check(t, phone.Keep("Friday"), bob.Join("Friday"), phone.Deal())
			playRounds(t, 1, phone, bob)
			if check(t, phone.Leave()); !open {
				check(t, bob.Leave())
			}
			code, err := ann.LinkCode()
			check(t, err, phone.Link(code, true), phone.Join("Friday"))
			if v := phone.look().Table; !v.Keeping || v.Host != "ann" {
				t.Errorf("open %t: the host is %s, and ann keeps it: %t", open, v.Host, v.Keeping)
			}
			if old, err := bob.Reader().Profile("phone"); err != nil || old.Unrated != 1 {
				t.Errorf("open %t: the old name has %+v, %v", open, old, err)
			}
			check(t, phone.Unkeep(""))
		})
	}
}

func TestARemovalOutlastsAStandingTablesClosingByADay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		l := openIn(t, dir)
		ann, cy := keyed(t, l, "ann"), keyed(t, l, "cy")
		setUp(t, ann, "classic")
		check(t, ann.Keep("Monday"))
		invitation := ann.look().Invitation
		check(t, cy.Join(invitation), ann.Remove("cy"), ann.Leave())
		l.Close()

		l = openIn(t, dir)
		cy = keyed(t, l, "cy")
		if err := cy.Join(invitation); !errors.Is(err, errRemoved) || len(l.Admin().Tables()) != 0 {
			t.Errorf("got %v, and the tables %v", err, l.Admin().Tables())
		}
		pass(24 * time.Hour)
		check(t, cy.Join(invitation))
	})
}
