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
