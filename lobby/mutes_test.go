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
				check(t, ann.Open(l.defaults()), bob.Join(ann.code()), ann.Deal(), ann.Mute("bob", true), ann.Remove("bob"))
				bob.Close()
				check(t, l.Admin().Mute("bob", true))
				l.Close()

				l = openIn(t, dir)
				ann, rob, cy := arrive(t, l, c.host), arrive(t, l, c.again), arrive(t, l, c.bystander)
				if err := rob.Join(ann.code()); !errors.Is(err, errRemoved) {
					t.Errorf("joining: %v", err)
				}
				check(t, cy.Join(ann.code()), cy.Say("hi"), rob.Open(l.defaults()))
				for _, err := range []error{rob.Say("hi"), rob.Set("ranks=a,b"), rob.Keep("words")} {
					if !errors.Is(err, errMuted) {
						t.Errorf("speaking: %v", err)
					}
				}
				if name := rob.look().Name; name != mutedName {
					t.Errorf("he is called %s", name)
				}
				check(t, l.Admin().Mute("bob", false), ann.Leave(), ann.Join(rob.code()), rob.Say("back"))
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
		check(t, ann.Open(l.defaults()), bob.Join(ann.code()), cy.Join(ann.code()), ann.Mute("bob", true), ann.Remove("bob"))
		check(t, ann.Leave(), ann.Join(cy.code()), ann.Say("hi"))
		if !ann.heard(table.Chat{From: "ann", Text: "hi"}) {
			t.Error("ann has muted herself")
		}
	})
}

func TestAMuteCoversEveryRoute(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, bob := keyed(t, l, "ann"), keyed(t, l, "bob")
		check(t, bob.Open(l.defaults()), ann.Join(bob.code()), bob.Say("rude"), l.Admin().Rename("bob", "rob"))
		check(t, ann.Mute("rob", true), bob.Set("ranks=rude,ruder"), bob.Keep("rudest"))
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

		check(t, bob.Unkeep(""), bob.Keep("ruder"))
		if events := ann.Next().Events; strings.Contains(fmt.Sprint(events), "rude") {
			t.Errorf("ann got %v", events)
		}
		check(t, ann.Leave())
		ann.FollowTables()
		bystander := keyed(t, l, "cy")
		bystander.FollowTables()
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
			_ = bob.Join("nowhere")
		}
		for addr, spent := range map[string]bool{"2001:db8::2": true, "2001:db8:0:1::1": false} {
			if err := arrive(t, l, visitor("rob", "", addr)).Join("nowhere"); errors.Is(err, accounts.ErrTooManyTries) != spent {
				t.Errorf("%s got %v", addr, err)
			}
		}
	})
}

func TestAMuteHidesTitlesAndNoOtherChange(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, bob, cy := keyed(t, l, "ann"), keyed(t, l, "bob"), keyed(t, l, "cy")
		setUp(t, ann, "classic")
		check(t, bob.Join(ann.code()), cy.Join(ann.code()), cy.Mute("ann", true), ann.Deal())
		check(t, ann.Set("ranks=rude,ruder"), ann.Set("seats=6"), ann.Leave(), bob.Set("seats=5"))
		cy.look()
		told := fmt.Sprint(cy.events)
		if strings.Contains(told, "rude") || !strings.Contains(told, "seats=6") || !strings.Contains(told, "seats=5") {
			t.Errorf("cy was told %s", told)
		}
		if bob.look(); !strings.Contains(fmt.Sprint(bob.events), "ranks=rude,ruder") {
			t.Errorf("bob was told %v", bob.events)
		}
	})
}
