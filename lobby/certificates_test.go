package lobby

import (
	"errors"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"president/table"
)

var (
	innerKey       = "SHA256:" + strings.Repeat("k", 43)
	oldCertificate = "SHA256:" + strings.Repeat("c", 43)
	byCertificate  = Arrival{User: "ann", Key: innerKey, Certificate: oldCertificate, Addr: home}
)

func wantNoticeWith(t *testing.T, c *client, text string) {
	t.Helper()
	if !slices.Contains(c.told(), text) {
		t.Errorf("no notice is %q: %v", text, c.events)
	}
}

func TestACertificatesProfilesPassToItsKey(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		as := func(user, key string) table.PlayerID {
			return arrive(t, l, Arrival{User: user, Key: key, Addr: home}).player.TableID()
		}
		ann, bob, bare := as("ann", oldCertificate), as("bob", oldCertificate), as("ann", innerKey)
		for range 2 {
			wantNoticeWith(t, arrive(t, l, byCertificate), "notice.certificate user=ann-2")
		}
		for user, want := range map[string]table.PlayerID{"ann": bare, "ann-2": ann, "bob": bob} {
			if got := as(user, innerKey); got != want {
				t.Errorf("%s is player %s, want %s", user, got, want)
			}
		}
	})
}

func TestACertificatesBanPassesToItsKey(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		l.locked(func() { l.bans.Add(Ban{Key: oldCertificate}) })
		for _, a := range []Arrival{byCertificate, {User: "other", Key: innerKey, Addr: home}} {
			if _, err := l.Connect(t.Context(), a); !errors.Is(err, ErrBanned) {
				t.Errorf("%s: %v, want the ban", a.User, err)
			}
		}
	})
}

func TestACertificatesRemovalPassesToItsKey(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		host, ann := keyed(t, l, "host"), arrive(t, l, Arrival{User: "ann", Key: oldCertificate, Addr: home})
		check(t, host.Do(QuickPlay{}))
		check(t, ann.Do(Join{Table: host.code()}))
		l.locked(func() { host.player.room.removals.Barred = ann.player.Credentials })
		check(t, ann.Do(Leave{}))
		if err := arrive(t, l, byCertificate).Do(Join{Table: host.code()}); !errors.Is(err, errRemoved) {
			t.Errorf("joined with %v, want the removal", err)
		}
	})
}

func TestANamesakeIsToldTheWayBack(t *testing.T) {
	for _, c := range []struct{ before, now, want string }{
		{"first", "second", "notice.seat-of-other-key"},
		{"first", "", "notice.seat-needs-key"},
		{"", "first", "notice.seat-of-guest"},
		{"", "", "notice.seat-of-guest-elsewhere"},
	} {
		inLobby(t, func(t *testing.T, l *Lobby) {
			owner := arrive(t, l, Arrival{User: "ann", Key: c.before, Addr: home})
			check(t, owner.Do(QuickPlay{}))
			namesake := arrive(t, l, Arrival{User: "ann", Key: c.now, Addr: netip.MustParseAddr("192.0.2.99")})
			wantNoticeWith(t, namesake, c.want)
			namesake.events = nil
			check(t, namesake.Do(Join{Table: owner.code()}))
			wantNoticeWith(t, namesake, c.want)
		})
	}
}
