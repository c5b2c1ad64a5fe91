package access

import (
	"crypto/ed25519"
	"encoding/base64"
	"net/netip"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
)

var home = netip.MustParseAddr("10.1.2.3")

func (g *Guard) lists(key string, from netip.Addr) bool {
	_, listed := g.listing(key, from)
	return listed
}

func TestEveryPairOfFilesThatCatJoins(t *testing.T) {
	annLine, ann := newKey(t)
	bobLine, bob := newKey(t)
	savings := func(line string) []string {
		all := []string{line, line + " ", line + " a@pc", line + " a@pc\r", "\ufeff" + line + " René", "\ufeff" + line + "\r\n", strings.ReplaceAll(line, " ", "\u00a0") + "\n"}
		for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
			wide, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(line + " René\r\n")
			must(t, err)
			all = append(all, wide)
		}
		return all
	}
	for _, first := range savings(annLine) {
		for _, second := range savings(bobLine) {
			g, logged, err := newGuard(Files{Allow: writeFile(t, first+second)})
			must(t, err)
			if !g.lists(ann, home) || !g.lists(bob, home) || logged.Len() > 0 {
				t.Errorf("%q gave %v, and the log has %q", first+second, g.policy.Load().allowed, logged)
			}
		}
	}
}

func TestAKeyInDoubtStaysOutAndIsReported(t *testing.T) {
	annLine, ann := newKey(t)
	bobLine, bob := newKey(t)
	for between, warns := range map[string]bool{
		` annfrom="192.168.*" `: true, " anncert-authority ": true, " replaces ": true, " ann#": true, " ann#\ufeff": true, "\n# friends": true,
		"\n#": false, "\n#\ufeff": false, "\n# left in May: ": false,
	} {
		g, logged, err := newGuard(Files{Allow: writeFile(t, annLine+between+bobLine)})
		must(t, err)
		if !g.lists(ann, home) || g.lists(bob, home) || strings.Contains(logged.String(), "line of its own") != warns {
			t.Errorf("%q: Bob is listed: %t, and the log has %q", between, g.lists(bob, home), logged)
		}
	}
}

func TestKeyOptions(t *testing.T) {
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
		`form="192.168.*"`:                               {logs: "try from"},
		`Cert-Authority`:                                 {logs: "authority"},
		`no-pty="yes"`:                                   {logs: "no value"},
		`restrict,No-X11-Forwarding,verify-required`:     {in: true},
	} {
		g, logged, err := newGuard(Files{Admins: writeFile(t, options+" "+line)})
		must(t, err)
		if log := logged.String(); g.IsAdmin(key, home) != want.in || !strings.Contains(log, want.logs) || want.logs == "" && log != "" {
			t.Errorf("%s: admin is %t, and the log has %q; want %+v", options, g.IsAdmin(key, home), log, want)
		}
	}
}

func TestAForcedCommandMakesNoAdmin(t *testing.T) {
	line, key := newKey(t)
	path := writeFile(t, `command="rsync --server" `+line)
	g, _, err := newGuard(Files{Allow: path, Admins: path})
	must(t, err)
	if g.IsAdmin(key, home) || !g.lists(key, home) {
		t.Errorf("got %+v, want a player and no admin", g.policy.Load())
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
		{allow: "verify-required " + line},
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
