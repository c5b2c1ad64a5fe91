package frontend

import (
	"net"
	"strings"
	"testing"

	"president/lobby"
)

func TestAnInvitationHasTheAddressGivenOrElseTheOneReached(t *testing.T) {
	reached := AddressOf(&net.TCPAddr{IP: net.ParseIP("::ffff:192.0.2.1"), Port: 2222})
	for given, want := range map[string]string{
		"":                  "-p 2222 192.0.2.1",
		"cards.example.org": "-p 2222 cards.example.org",
		"example.org:22":    "example.org",
		"192.0.2.7:2200":    "-p 2200 192.0.2.7",
		"2001:db8::7":       "-p 2222 2001:db8::7",
		"[2001:db8::7]":     "-p 2222 2001:db8::7",
		"[2001:db8::7]:22":  "2001:db8::7",
	} {
		var a Address
		if err := a.UnmarshalText([]byte(" " + given + "\n")); err != nil {
			t.Fatal(err)
		}
		if got := (Venue{Address: a.Or(reached)}).Invitation(&lobby.View{Invitation: "KITE"}); got != "ssh -t "+want+" join KITE" {
			t.Errorf("%q gave %q, want %s", given, got, want)
		}
	}
}

func TestAnInvitationPrefersAStandingName(t *testing.T) {
	got := Venue{Address: Address{"home", 22}}.Invitation(&lobby.View{Invitation: "Fridays"})
	if want := "ssh -t home join Fridays"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnAddressIsOnlyAHostAndAPort(t *testing.T) {
	for _, given := range []string{
		":2222", "a:", "a:0", "a:65536", "a:ssh", "a b", "a;b", "-a", "ann@a", "ssh://a", "[]", "[::1", "fe80::1%eth0",
		strings.Repeat("a", maxHost+1),
	} {
		if err := new(Address).UnmarshalText([]byte(given)); err == nil {
			t.Errorf("%q was taken", given)
		}
	}
}
