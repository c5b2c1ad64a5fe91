package main

import (
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestTheBannerGivesLinesThatWork(t *testing.T) {
	sshLine := regexp.MustCompile(`ssh .*`)
	for _, c := range []struct {
		listening, machine string
		want               []string
	}{
		{"[::]:2222", "127.0.0.1 192.168.1.5 fe80::1 fd00::5 100.64.0.9",
			[]string{"ssh -p 2222 192.168.1.5", "ssh -p 2222 100.64.0.9", "ssh -p 2222 localhost"}},
		{"[::]:2222", "::1 fd00::5", []string{"ssh -p 2222 fd00::5", "ssh -p 2222 localhost"}},
		{"0.0.0.0:22", "127.0.0.1", []string{"ssh localhost"}},
		{"[::ffff:10.0.0.2]:2200", "10.0.0.2 192.168.1.5", []string{"ssh -p 2200 10.0.0.2"}},
	} {
		b := banner{listening: netip.MustParseAddrPort(c.listening)}
		for addr := range strings.FieldsSeq(c.machine) {
			b.machine = append(b.machine, netip.MustParseAddr(addr))
		}
		if got := sshLine.FindAllString(b.String(), -1); !slices.Equal(got, c.want) {
			t.Errorf("on %s with %s: got %q, want %q", c.listening, c.machine, got, c.want)
		}
	}
}

func TestTheBannerOffersCtrlCOnlyOnATerminal(t *testing.T) {
	for _, onTerminal := range []bool{false, true} {
		if text := (banner{onTerminal: onTerminal}).String(); strings.Contains(text, "Ctrl+C") != onTerminal {
			t.Errorf("on a terminal: %t, and it says %q", onTerminal, text)
		}
	}
}

func TestTheBannerSaysWhoGetsIn(t *testing.T) {
	for d, want := range map[door]string{
		{admins: true}:                               "Only the local network gets in; --public lets everyone in.",
		{public: true, admins: true}:                 "Everyone who can reach this port gets in.",
		{allow: true}:                                "Only the local network gets in, and only with a key in --allow.",
		{public: true, allow: true, password: true}:  "Any address gets in, but only with a key in --allow or the password.",
		{public: true, password: true, admins: true}: "Any address gets in, but only with the password or an admin's key.",
		{local: "10.0.0.0/8"}:                        "Only the local network gets in; --public lets everyone in.\nThe local network is 10.0.0.0/8.",
		{public: true, local: "10.0.0.0/8"}:          "Everyone who can reach this port gets in.",
	} {
		if got := d.String(); got != want {
			t.Errorf("%#v: got %q, want %q", d, got, want)
		}
	}
}

func TestTheBannerOwnsUpToKeysThatAdminsLetIn(t *testing.T) {
	for d, want := range map[door]string{
		{public: true, password: true, admissions: true}: "Any address gets in, but only with the password or a key that an admin allowed or invited.",
		{public: true, admissions: true}:                 "Everyone who can reach this port gets in.",
	} {
		if got := d.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
