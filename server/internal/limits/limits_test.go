package limits

import (
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func originOf(addr string) Origin { return OriginOf(netip.MustParseAddr(addr)) }

var home, away, third = originOf("192.0.2.1"), originOf("192.0.2.2"), originOf("192.0.2.3")

// wantLimit wants an error that names a limit, or no error for an empty name.
func wantLimit(t *testing.T, err error, limit string) {
	t.Helper()
	if (err == nil) != (limit == "") || err != nil && !strings.Contains(err.Error(), limit) {
		t.Errorf("got %v, want %q", err, limit)
	}
}

func TestWhatCountsAsOneAddress(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"192.0.2.1", "::ffff:192.0.2.1"}: true, {"2001:db8::1", "2001:db8::2"}: true,
		{"192.0.2.1", "192.0.2.2"}: false, {"2001:db8::1", "2001:db8:0:1::1"}: false,
		{"fd00::1", "fd00::2"}: false, {"fe80::1%eth0", "fe80::2%eth0"}: false,
	} {
		if got := originOf(pair[0]) == originOf(pair[1]); got != want {
			t.Errorf("%s are one: %t, want %t", pair, got, want)
		}
	}
}

func TestAKeyedPlayerGoesOnlyOneOver(t *testing.T) {
	s := Sessions{Max: 3, MaxPerOrigin: 1}
	for _, step := range []struct {
		Visitor
		limit string
	}{
		{Visitor{home, "ann", "key"}, ""},
		{Visitor{away, "bob", ""}, ""},
		{Visitor{away, "bob", ""}, "max-per-address"},
		{Visitor{away, "ann", "key"}, "max-per-address"}, // no connection of hers is in the way
		{Visitor{third, "cat", ""}, ""},
		{Visitor{home, "dan", "key"}, "max-sessions"},
		{Visitor{home, "Ann", "key"}, ""},
		{Visitor{home, "ann", "key"}, "max-sessions"},
	} {
		_, err := s.Enter(step.Visitor)
		wantLimit(t, err, step.limit)
	}
}

func TestAnOldHandshakeGivesWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := Handshakes{Max: 2, MaxPerOrigin: 1}
		hungUp := ""
		begin := func(name string, from Origin, limit string) func() {
			t.Helper()
			finish, err := h.Begin(from, func() { hungUp += name })
			wantLimit(t, err, limit)
			return finish
		}
		begin("a", home, "")()
		begin("b", home, "")
		begin("c", home, "from your address")
		begin("d", away, "")
		begin("e", third, "the limit is 2")
		<-time.After(grace)
		begin("f", away, "")
		begin("g", third, "")
		if hungUp != "db" {
			t.Errorf("hung up on %q, want d and then b", hungUp)
		}
	})
}

func TestRequestsAreLimitedByRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var r Requests
		for range 2 {
			for range maxRequests {
				wantLimit(t, r.Add(), "")
			}
			wantLimit(t, r.Add(), "requests")
			<-time.After(requestWindow)
		}
	})
}
