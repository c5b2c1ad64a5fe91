package lobby

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"president/table"
)

func TestAKeyedPlayerTakesOverTheirSeat(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		old := keyed(t, l, "ann")
		check(t, old.Do(QuickPlay{}), old.Act(table.Deal{}))
		hand := old.look().Table.Round.Hand

		fresh := arrive(t, l, Arrival{User: "Ann", Key: "key-of-ann"})
		if !errors.Is(old.Err(), ErrReplaced) || !errors.Is(old.Act(table.Resume{}), ErrReplaced) {
			t.Errorf("the old session ended with %v", old.Err())
		}
		old.Close() // must not count as the new connection dropping
		v := fresh.look().Table
		if !slices.Equal(v.Round.Hand, hand) || v.Seats[v.You].Away {
			t.Errorf("came back to %+v, want the hand %s", v, hand)
		}
	})
}

func TestOneKeyIsAPlayerPerName(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann := arrive(t, l, Arrival{User: "ann", Key: "laptop"})
		bob := arrive(t, l, Arrival{User: "bob", Key: "laptop"})
		if ann.Err() != nil || bob.look().Name != "bob" {
			t.Errorf("ann ended with %v, and bob is %q", ann.Err(), bob.look().Name)
		}
	})
}

func TestComingBackUnderAnotherNamePointsToTheHeldPlace(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		told := func(a Arrival) bool {
			c := arrive(t, l, a)
			c.look()
			return slices.Contains(c.told(), "notice.held-place user=ann")
		}
		ann := arrive(t, l, Arrival{User: "ann", Key: "laptop"})
		check(t, ann.Do(QuickPlay{}), ann.Act(table.Deal{}))
		if told(Arrival{User: "bob", Key: "laptop"}) {
			t.Error("told of a player who is connected")
		}
		ann.Close()
		if told(Arrival{User: "cy", Key: "phone"}) || told(Arrival{User: "guest", Addr: home}) {
			t.Error("told a stranger")
		}
		if !told(Arrival{User: "root", Key: "laptop"}) {
			t.Error("not told")
		}
	})
}

func TestAWatcherWhoHasDroppedIsNotCounted(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, bob, cy := keyed(t, l, "ann"), keyed(t, l, "bob"), keyed(t, l, "cy")
		check(t, ann.Do(QuickPlay{}))
		check(t, bob.Do(Watch{Table: ann.code()}), cy.Do(Watch{Table: ann.code()}))
		if bob.Close(); ann.look().Table.Watchers != 1 {
			t.Errorf("%d watching, want 1", ann.look().Table.Watchers)
		}
	})
}

func TestGuests(t *testing.T) {
	silent := func(ctx context.Context) bool { <-ctx.Done(); return false }
	for _, tc := range []struct {
		name    string
		alive   func(context.Context) bool
		dropped bool
		from    netip.Addr
		want    string
		takes   time.Duration
	}{
		{"a live namesake is another player", nil, false, home, "pi-2", 0},
		{"a silent one is taken over", silent, false, home, "pi", probeTime},
		{"a dropped one comes back", nil, true, home, "pi", 0},
		{"but not from another address", nil, true, netip.IPv6Loopback(), "pi-2", 0},
	} {
		t.Run(tc.name, func(t *testing.T) {
			inLobby(t, func(t *testing.T, l *Lobby) {
				first := arrive(t, l, Arrival{User: "pi", Addr: home, Alive: tc.alive})
				if check(t, first.Do(QuickPlay{})); tc.dropped {
					first.Close()
				}
				start := time.Now()
				v := arrive(t, l, Arrival{User: "pi", Addr: tc.from}).look()
				if v.Name != tc.want || (v.Table != nil) != (tc.want == "pi") || time.Since(start) != tc.takes {
					t.Errorf("after %v: %q at table %v", time.Since(start), v.Name, v.Table)
				}
			})
		})
	}
}

func TestNames(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		for _, tc := range []struct{ user, want string }{
			{"ann", "ann"},
			{"ANN", "ANN-2"},
			{"pebble", "pebble-2"},
			{"\x1b[2J\x07", "guest"},
			{strings.Repeat("x", 100_000), "xxxxxxxxxxxxxxxx"},
			{strings.Repeat("x", 17), "xxxxxxxxxxxxxx-2"},
			{"a山田山田山田山田山田", "a山田山田山田山"},
		} {
			if got := arrive(t, l, Arrival{User: tc.user, Addr: home}).look().Name; got != tc.want {
				t.Errorf("%.20q is called %q, want %q", tc.user, got, tc.want)
			}
		}
	})
}

func TestLongNamesAreToldApartPastTheCut(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann := arrive(t, l, Arrival{User: "the-smith-family-ann", Key: "laptop"})
		if arrive(t, l, Arrival{User: "the-smith-family-anna", Key: "laptop"}); ann.Err() != nil {
			t.Errorf("ann was taken over: %v", ann.Err())
		}
	})
}

func TestAPasserByLeavesNoProfile(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		first := keyed(t, l, "ann")
		check(t, first.Do(QuickPlay{}), first.Do(Leave{}))
		first.Close()
		if got := guest(t, l, "ann").look().Name; got != "ann" {
			t.Errorf("the name is still taken: got %q", got)
		}
	})
}
