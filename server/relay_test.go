package server

import (
	"io"
	"log/slog"
	"net"
	"net/netip"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"president/server/internal/access"
)

const (
	headerV1 = "PROXY TCP4 203.0.113.7 198.51.100.1 4000 22\r\n"
	startV2  = "\r\n\r\n\x00\r\nQUIT\n"
	headerV2 = startV2 + "\x21\x11\x00\x0c\xcb\x00\x71\x07\xc6\x33\x64\x01\x0f\xa0\x00\x16"
)

// behind is a listener that believes a network, and a way to send it a new connection.
func behind(t *testing.T, network string, patience time.Duration) (l net.Listener, send func(string) net.Conn) {
	t.Helper()
	inner, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	l = listenBehind(Networks{netip.MustParsePrefix(network)}, inner, patience, &doorman{refusals: access.NewRefusals(slog.New(slog.DiscardHandler))})
	t.Cleanup(func() { must(t, l.Close()) })
	return l, func(text string) net.Conn {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", l.Addr().String())
		must(t, err)
		t.Cleanup(func() { _ = conn.Close() })
		must(t, conn.SetDeadline(time.Now().Add(time.Minute)))
		_, err = io.WriteString(conn, text)
		must(t, err)
		return conn
	}
}

func TestOnlyARelaysHeaderIsBelieved(t *testing.T) {
	for _, c := range []struct{ network, header, want string }{
		{"127.0.0.0/8", headerV1, "203.0.113.7"},
		{"127.0.0.0/8", headerV2, "203.0.113.7"},
		{"10.0.0.0/8", headerV1, "127.0.0.1"},
	} {
		l, send := behind(t, c.network, time.Hour)
		send("") // a silent connection holds up nobody
		send(c.header)
		conn, err := l.Accept()
		must(t, err)
		if c.want == "127.0.0.1" { // the silent one came first, as no header is awaited
			must(t, conn.Close())
			conn, err = l.Accept()
			must(t, err)
		}
		if got := remoteIP(conn).String(); got != c.want {
			t.Errorf("%q, believing %s: from %s, want %s", c.header, c.network, got, c.want)
		}
		must(t, conn.Close())
	}
}

func TestARelayThatNamesNoClientIsTurnedAway(t *testing.T) {
	_, send := behind(t, "127.0.0.0/8", 200*time.Millisecond)
	for _, text := range []string{"", "SSH-2.0-x\r\n", "PROXY TCP4 nonsense\r\n"} {
		if got, _ := io.ReadAll(send(text)); !strings.Contains(string(got), errNoHeader.Error()) {
			t.Errorf("%q was answered %q", text, got)
		}
	}
	for _, check := range []string{"PROXY UNKNOWN\r\n", startV2 + "\x20\x00\x00\x00"} {
		if _, err := io.ReadAll(send(check)); err != nil {
			t.Errorf("%q was not hung up on: %v", check, err)
		}
	}
}

func TestAHeaderFromAnUnlistedAddressIsRefused(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		config Config
		header string
	}{
		"version 1":            {Config{}, headerV1},
		"version 2":            {Config{}, headerV2},
		"a public server":      {Config{Public: true}, headerV1},
		"another relay":        {Config{ProxyFrom: Networks{netip.MustParsePrefix("10.0.0.0/8")}}, headerV1},
		"behind a known relay": {Config{Public: true, ProxyFrom: Networks{netip.MustParsePrefix("127.0.0.0/8")}}, headerV1 + headerV1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := startServerWith(t, c.config)
			conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", s.addr())
			must(t, err)
			defer func() { _ = conn.Close() }()
			_, err = io.WriteString(conn, c.header)
			must(t, err)
			_, _, _, err = ssh.NewClientConn(conn, s.addr(), &ssh.ClientConfig{Auth: []ssh.AuthMethod{typed("")}, HostKeyCallback: ssh.InsecureIgnoreHostKey()})
			if err == nil || !strings.Contains(err.Error(), "--proxy-from") || !strings.Contains(s.logged.String(), "--proxy-from") {
				t.Errorf("the client got %v, and the log has %q", err, s.logged.String())
			}
		})
	}
}
