package access

import (
	"crypto/ed25519"
	"encoding/base64"
	"net/netip"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

var home = netip.MustParseAddr("10.1.2.3")

func (g *Guard) lists(key string, from netip.Addr) bool {
	_, listed := g.listing(key, from)
	return listed
}

func TestKeysThatRanTogetherAreReported(t *testing.T) {
	annLine, ann := newKey(t)
	bobLine, bob := newKey(t)
	cyLine, _ := newKey(t)
	for between, annCounts := range map[string]bool{"": false, " ": true, " ann@pc": true, ` annfrom="192.168.*" `: true, " replaces ": true} {
		g, logged, err := newGuard(Files{Allow: writeFile(t, cyLine+"\n"+annLine+between+bobLine)})
		must(t, err)
		if log := logged.String(); g.lists(ann, home) != annCounts || g.lists(bob, home) || !strings.Contains(log, "line of its own") || !strings.Contains(log, "file:2") {
			t.Errorf("%q gave %v, and the log has %q", between, g.policy.Load().allowed, log)
		}
	}
}

func TestKeyOptions(t *testing.T) {
	other, _ := newKey(t)
	line, key := newKey(t)
	for options, want := range map[string]struct {
		in   bool
		logs string
	}{
		`expiry-time="29990101"`:                         {in: true},
		`Expiry-Time="20200101"`:                         {logs: "has expired"},
		`expiry-time="20200101Z",expiry-time="29990101"`: {logs: "has expired"},
		`expiry-time="2999-01-01"`:                       {logs: "YYYYMMDD"},
		`expiry-time="00010101Z"`:                        {logs: "YYYYMMDD"},
		`expiry-time=29990101`:                           {logs: "double quotes"},
		`FROM="10.0.0.0/8"`:                              {in: true},
		`from="192.168.*"`:                               {},
		`from=""`:                                        {logs: "write it like"},
		`from="*,!10.1.2.3/8"`:                           {logs: "write it like"},
		`from="*",from="*"`:                              {logs: "twice"},
		`from="*.example.org"`:                           {logs: "host name"},
		`from="!localhost,*"`:                            {logs: "no host names"},
		`from="*,!*.example.org"`:                        {logs: "no host names"},
		`from="*,!cafe*"`:                                {logs: "no host names"},
		`from="*,!10.66051"`:                             {logs: "in full"},
		`from="*,!10.9.*,!fd00:*"`:                       {in: true},
		`from="10.*,fe80::1%eth0"`:                       {logs: "write it like"},
		`principals="x"`:                                 {logs: "certificate authority"},
		`command="rsync --server"`:                       {logs: "command="},
		`environment="x"`:                                {logs: "sshd would refuse"},
		`permitopen="host"`:                              {logs: "sshd would refuse"},
		`permitlisten="65536"`:                           {logs: "sshd would refuse"},
		`tunnel="x"`:                                     {logs: "sshd would refuse"},
		`environment="A=b c",permitopen="[::1]:*",permitlisten="80",tunnel="1"`: {in: true},
		`form="192.168.*"`: {logs: "try from"},
		`Cert-Authority`:   {logs: "authority"},
		`no-pty="yes"`:     {logs: "no value"},
		`restrict,No-X11-Forwarding,verify-required`: {in: true},
	} {
		path := writeFile(t, options+" "+line+"\n"+other)
		g, logged, err := newGuard(Files{Allow: path, Admins: path})
		must(t, err)
		if _, in := g.policy.Load().allowed.find(key, home); in != want.in {
			t.Errorf("%s: allowed is %t", options, in)
		}
		if log := logged.String(); g.IsAdmin(key, home) != want.in || !strings.Contains(log, want.logs) || want.logs == "" && log != "" {
			t.Errorf("%s: admin is %t, and the log has %q; want %+v", options, g.IsAdmin(key, home), log, want)
		}
	}
}

func TestAnyOfAKeysLinesLetsItIn(t *testing.T) {
	line, key := newKey(t)
	g, logged, err := newGuard(Files{Allow: writeFile(t, `from="::1" `+line+"\n"+`from="10.*" `+line)})
	must(t, err)
	if !g.lists(key, home) || !g.lists(key, netip.IPv6Loopback()) || g.lists(key, netip.MustParseAddr("192.168.0.1")) {
		t.Errorf("got %+v", g.policy.Load().allowed)
	}
	if !strings.Contains(logged.String(), "outside its from=") {
		t.Errorf("the log has %q", logged)
	}
}

func TestFromPatterns(t *testing.T) {
	for list, addrs := range map[string]map[string]bool{
		"10.0.0.?":               {"10.0.0.7": true, "10.0.0.17": false},
		"10.0.0.1":               {"10.0.0.1": true, "10.0.0.10": false},
		"10.*, !10.9.0.0/16":     {"10.8.0.1": true, "10.9.0.1": false, "110.0.0.1": false},
		"!10.0.0.1":              {"10.0.0.1": false, "10.0.0.2": false},
		"!10.0.0.1,*":            {"10.0.0.1": false, "::1": true},
		"FD00:0::1,fe80::/10":    {"fd00::1": true, "fe80::1%eth0": true, "fd00::2": false},
		"2001:DB8:*,0.0.0.0/0":   {"2001:db8::1": true, "10.0.0.1": true, "::1": false},
		"localhost,192.168.0.10": {"127.0.0.1": false, "192.168.0.10": true},
	} {
		from, err := readPatterns(list)
		must(t, err)
		if from.hasName() != strings.Contains(list, "localhost") {
			t.Errorf("%s has a name: %t", list, from.hasName())
		}
		for addr, want := range addrs {
			if got := from.match(netip.MustParseAddr(addr)); got != want {
				t.Errorf("%s matches %s: %t", list, addr, got)
			}
		}
	}
}

func TestExpiryTimes(t *testing.T) {
	for value, want := range map[string]string{
		"20300102": "2030-01-01 22:00:00", "20300102Z": "2030-01-02 00:00:00",
		"203001020304": "2030-01-02 01:04:00", "20300102030405utc": "2030-01-02 03:04:05",
	} {
		at, err := readExpiry(value, time.FixedZone("", 2*60*60))
		must(t, err)
		if got := at.UTC().Format(time.DateTime); got != want {
			t.Errorf("%s is %s, want %s", value, got, want)
		}
		if key := (terms{expires: at}); key.expired(at) || !key.expired(at.Add(time.Second)) {
			t.Errorf("%s does not expire at its time", value)
		}
	}
}

func TestTheOptionsOfASecurityKey(t *testing.T) {
	other, _ := newKey(t)
	blob := ssh.Marshal(struct{ Type, Key, Application string }{ssh.KeyAlgoSKED25519, strings.Repeat("k", ed25519.PublicKeySize), "ssh:"})
	key, err := ssh.ParsePublicKey(blob)
	must(t, err)
	line := key.Type() + " " + base64.StdEncoding.EncodeToString(blob)
	for _, c := range []struct {
		allow, admins string
		in, waived    bool
	}{
		{allow: line, in: true},
		{allow: "No-Touch-Required " + line, in: true, waived: true},
		{allow: "no-touch-required " + line, admins: line, in: true},
		{allow: "verify-required " + line + "\n" + other},
	} {
		g, _, err := newGuard(Files{Allow: writeFile(t, c.allow), Admins: writeFile(t, c.admins)})
		must(t, err)
		permissions, err := g.Login(t.Context(), home).PublicKeyCallback(nil, key)
		waived := false
		if err == nil {
			_, waived = permissions.Extensions["no-touch-required"]
		}
		if (err == nil) != c.in || waived != c.waived {
			t.Errorf("%+v: the error is %v, and the touch is waived: %t", c, err, waived)
		}
	}
}
