package monitor

import (
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/lobby"
)

var well = lobby.Status{Started: time.Unix(1800000000, 0), Connected: 3, Tables: 2, Profiles: 5, Rounds: 7, Bans: 1, Saving: true}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, status lobby.Status) (addr string) {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	check(t, err)
	m := &Monitor{Status: func() lobby.Status { return status }, BackupsFailing: func() bool { return false }, Version: "1.2", Log: slog.New(slog.DiscardHandler)}
	t.Cleanup(m.Start(listener))
	return listener.Addr().String()
}

func dial(t *testing.T, addr string) net.Conn {
	t.Helper()
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", addr)
	check(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	return conn
}

func TestHealthFailsWhenSavingDoes(t *testing.T) {
	check(t, Probe(t.Context(), start(t, well)))
	for cause, status := range map[string]lobby.Status{"saving is failing": {Started: well.Started}, "stopping": {}} {
		if err := Probe(t.Context(), start(t, status)); err == nil || !strings.Contains(err.Error(), "503") || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want 503 and %q", err, cause)
		}
	}
}

func TestAnotherProgramIsNotHealth(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "welcome") }))
	defer other.Close()
	if Probe(t.Context(), other.Listener.Addr().String()) == nil {
		t.Error("any page passes for health")
	}
}

func TestRequests(t *testing.T) {
	addr := start(t, well)
	for request, want := range map[string]string{
		"GET /metrics HTTP/1.0": `(?s) 200 .*version=0.0.4.*build_info{version="1.2"} 1\n.*seconds 1800000000\n.*saving 1\n.*backups_failing 0\n.*connected 3\n.*tables 2\n` +
			`.*profiles 5\n.*bans 1\n.*# TYPE president_rounds_total counter\npresident_rounds_total 7\n.*memory_bytes [1-9]`,
		"POST /healthz HTTP/1.0":    " 405 ",
		"GET /debug/pprof HTTP/1.0": " 404 ",
		"GET /healthz HTTP/1.0\r\nLong: " + strings.Repeat("x", 2*maxHeaderBytes): " 431 ",
	} {
		conn := dial(t, addr)
		_, err := io.WriteString(conn, request+"\r\n\r\n")
		check(t, err)
		got, err := io.ReadAll(conn)
		if !regexp.MustCompile(want).Match(got) {
			t.Errorf("%.30s gave %v and\n%s", request, err, got)
		}
	}
}

func TestOneConnectionTooManyIsClosedAtOnce(t *testing.T) {
	addr := start(t, well)
	for range maxConnections {
		dial(t, addr)
	}
	extra := dial(t, addr)
	check(t, extra.SetDeadline(time.Now().Add(timeout/2)))
	if _, err := io.ReadAll(extra); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("it was kept open")
	}
}

func TestTheLobbyIsAskedOnceASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		asked := 0
		m := &Monitor{Status: func() lobby.Status { asked++; return well }}
		for range 30 {
			m.status()
			<-time.After(100 * time.Millisecond)
		}
		if asked != 3 {
			t.Errorf("it was asked %d times in 3 s", asked)
		}
	})
}
