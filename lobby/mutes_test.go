package lobby

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"president/lobby/internal/accounts"
	"president/table"
)

func visitor(user, key, addr string) Arrival {
	if key != "" {
		key = "SHA256:" + strings.Repeat(key, 43)
	}
	return Arrival{User: user, Key: key, Addr: netip.MustParseAddr(addr)}
}

func TestModerationFollowsAKeyOrAGuestsAddress(t *testing.T) {
	for name, c := range map[string]struct{ host, first, again, bystander Arrival }{
		"key": {visitor("ann", "a", "10.0.0.1"), visitor("bob", "b", "10.0.0.1"), visitor("rob", "b", "10.0.0.2"), visitor("cy", "", "10.0.0.1")},
		"guest": {
			visitor("ann", "a", "10.0.0.1"), visitor("bob", "", "2001:db8::1"), visitor("rob", "", "2001:db8::2"), visitor("cy", "c", "2001:db8::1"),
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				dir := t.TempDir()
				l := openIn(t, dir)
				ann, bob := arrive(t, l, c.host), arrive(t, l, c.first)
				check(t, ann.Do(SetUp{Setup: l.defaults()}), bob.Do(Join{Table: ann.code()}), ann.Act(table.Deal{}), ann.Do(Mute{Name: "bob", Muted: true}), ann.Do(Remove{Name: "bob"}))
				bob.Close()
				check(t, l.Admin().Mute("bob", true))
				l.Close()

				l = openIn(t, dir)
				ann, rob, cy := arrive(t, l, c.host), arrive(t, l, c.again), arrive(t, l, c.bystander)
				if err := rob.Do(Join{Table: ann.code()}); !errors.Is(err, errRemoved) {
					t.Errorf("joining: %v", err)
				}
				check(t, cy.Do(Join{Table: ann.code()}), cy.Do(Say{Text: "hi"}), rob.Do(SetUp{Setup: l.defaults()}))
				for _, err := range []error{rob.Do(Say{Text: "hi"}), rob.Do(Amend{Words: "ranks=a,b"}), rob.Do(Keep{Name: "words"})} {
					if !errors.Is(err, errMuted) {
						t.Errorf("speaking: %v", err)
					}
				}
				if name := rob.look().Name; name != mutedName {
					t.Errorf("he is called %s", name)
				}
				check(t, l.Admin().Mute("bob", false), ann.Do(Leave{}), ann.Do(Join{Table: rob.code()}), rob.Do(Say{Text: "back"}))
				if ann.heard(table.Chat{From: mutedName, Text: "back"}) {
					t.Error("ann hears him")
				}
			})
		})
	}
}

func TestAGuestWhoRemovesAGuestAtTheirAddressMayReturn(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, bob, cy := arrive(t, l, visitor("ann", "", "10.0.0.1")), arrive(t, l, visitor("bob", "", "10.0.0.1")), keyed(t, l, "cy")
		check(t, ann.Do(SetUp{Setup: l.defaults()}), bob.Do(Join{Table: ann.code()}), cy.Do(Join{Table: ann.code()}), ann.Do(Mute{Name: "bob", Muted: true}), ann.Do(Remove{Name: "bob"}))
		check(t, ann.Do(Leave{}), ann.Do(Join{Table: cy.code()}), ann.Do(Say{Text: "hi"}))
		if !ann.heard(table.Chat{From: "ann", Text: "hi"}) {
			t.Error("ann has muted herself")
		}
	})
}

func TestAMuteCoversEveryRoute(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, bob := keyed(t, l, "ann"), keyed(t, l, "bob")
		check(t, bob.Do(SetUp{Setup: l.defaults()}), ann.Do(Join{Table: bob.code()}), bob.Do(Say{Text: "rude"}), l.Admin().Rename("bob", "rob"))
		check(t, ann.Do(Mute{Name: "rob", Muted: true}), bob.Do(Amend{Words: "ranks=rude,ruder"}), bob.Do(Keep{Name: "rudest"}))
		u := ann.Next()
		if strings.Contains(fmt.Sprint(u.Events), "rude") || u.View.Table.Options.Titles != "" || bob.look().Table.Options.Titles == "" {
			t.Errorf("ann got %v, and the titles %q", u.Events, u.View.Table.Options.Titles)
		}
		if !slices.Equal(u.Retracted, []table.Event{table.Chat{From: "bob", Text: "rude"}}) {
			t.Errorf("retracted: %v", u.Retracted)
		}
		if u.View.Table.Name != "" || bob.look().Table.Name != "rudest" {
			t.Errorf("the table is %q to ann, and %q to bob", u.View.Table.Name, bob.look().Table.Name)
		}

		check(t, bob.Do(Unkeep{}), bob.Do(Keep{Name: "ruder"}))
		if events := ann.Next().Events; strings.Contains(fmt.Sprint(events), "rude") {
			t.Errorf("ann got %v", events)
		}
		check(t, ann.Do(Leave{}))
		check(t, ann.Do(FollowTables{}))
		bystander := keyed(t, l, "cy")
		check(t, bystander.Do(FollowTables{}))
		if muted, plain := ann.look().Tables[0].Name, bystander.look().Tables[0].Name; muted != "" || plain != "ruder" {
			t.Errorf("the table is listed as %q to ann, and %q to cy", muted, plain)
		}
	})
}

func TestWhoHasLeftCanBeBannedForADay(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		arrive(t, l, visitor("bob", "b", "10.0.0.1")).Close()
		arrive(t, l, visitor("gus", "", "2001:db8::1")).Close()
		arrive(t, l, visitor("cy", "c", "10.0.0.1")).Close()
		for name, again := range map[string]Arrival{"BOB": visitor("rob", "b", "10.0.0.2"), "gus": visitor("gil", "", "2001:db8::2")} {
			if _, err := l.Admin().Ban(name); err != nil || !l.Banned(again) {
				t.Errorf("%s is not banned: %v", name, err)
			}
		}
		pass(departedTime)
		if _, err := l.Admin().Ban("cy"); !errors.Is(err, ErrNoSuchPlayer) {
			t.Errorf("got %v", err)
		}
	})
}

func TestWrongCodesAreCountedByNetwork(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		bob := arrive(t, l, visitor("bob", "", "2001:db8::1"))
		for range codeGuessRate.Most {
			_ = bob.Do(Join{Table: "nowhere"})
		}
		for addr, spent := range map[string]bool{"2001:db8::2": true, "2001:db8:0:1::1": false} {
			if err := arrive(t, l, visitor("rob", "", addr)).Do(Join{Table: "nowhere"}); errors.Is(err, accounts.ErrTooManyTries) != spent {
				t.Errorf("%s got %v", addr, err)
			}
		}
	})
}

func TestAMuteHidesTitlesAndNoOtherChange(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, bob, cy := keyed(t, l, "ann"), keyed(t, l, "bob"), keyed(t, l, "cy")
		setUp(t, ann, "classic")
		check(t, bob.Do(Join{Table: ann.code()}), cy.Do(Join{Table: ann.code()}), cy.Do(Mute{Name: "ann", Muted: true}), ann.Act(table.Deal{}))
		check(t, ann.Do(Amend{Words: "ranks=rude,ruder"}), ann.Do(Amend{Words: "seats=6"}), ann.Do(Leave{}), bob.Do(Amend{Words: "seats=5"}))
		cy.look()
		told := fmt.Sprint(cy.events)
		if strings.Contains(told, "rude") || !strings.Contains(told, "seats=6") || !strings.Contains(told, "seats=5") {
			t.Errorf("cy was told %s", told)
		}
		if !strings.Contains(fmt.Sprint(bob.told()), "ranks=rude,ruder") {
			t.Errorf("bob was told %v", bob.events)
		}
	})
}
