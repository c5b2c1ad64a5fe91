package server

import (
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"president/server/internal/sshtest"
)

// dialRaw connects and says nothing. The channel gets all that the server sent,
// once it has hung up.
func dialRaw(t *testing.T, addr string) <-chan string {
	t.Helper()
	conn, err := net.Dial("tcp", addr)
	must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	heard := make(chan string, 1)
	go func() {
		text, _ := io.ReadAll(conn) // a reset is a hang-up too
		heard <- string(text)
	}()
	return heard
}

func TestTheTimeoutsKeepTheirPromises(t *testing.T) {
	t.Parallel()
	if d := defaultTimeouts.keepalive + defaultTimeouts.answer; d >= 30*time.Second {
		t.Errorf("silence is noticed after %s, want under 30s", d)
	}
	if d := defaultTimeouts.farewell; d >= 2*time.Second {
		t.Errorf("shutdown waits %s, want under 2s", d)
	}
}

func TestAConnectionMustGetToACommand(t *testing.T) {
	t.Parallel()
	s := startServer(t, func(s *testServer) { s.timeouts.greeting, s.timeouts.opening = 3*time.Second, 3*time.Second })
	playing, idle := s.sit("ann"), s.dial("bob")
	sshtest.Await(t, "an unfinished handshake to be ended", dialRaw(t, s.addr()))
	idle.AwaitHangUp()
	wantConnected(t, playing.Client)
}

func TestASilentClientIsDropped(t *testing.T) {
	t.Parallel()
	s := startServer(t, func(s *testServer) {
		s.timeouts.keepalive, s.timeouts.answer = 20*time.Millisecond, 3*time.Second
	})
	idle, silent := s.sit("ann"), s.sit("bob")
	silent.FallSilent()
	silent.AwaitHangUp()
	wantConnected(t, idle.Client)
}

func TestAClientThatStopsReadingIsDropped(t *testing.T) {
	t.Parallel()
	s := startServer(t, func(s *testServer) { s.timeouts.write = time.Second })
	stuck := s.stuckClient()
	ann := s.sit("ann")
	if sshtest.Await(t, "the write to end", s.flooded) == nil {
		t.Error("the write succeeded")
	}
	stuck.AwaitHangUp()
	wantConnected(t, ann.Client)
	if log := s.logged.String(); !strings.Contains(log, "stopped reading") {
		t.Errorf("the log does not say why:\n%s", log)
	}
}

func TestShutdownWaitsForNobody(t *testing.T) {
	t.Parallel()
	s := startServer(t, func(s *testServer) { s.timeouts.write, s.timeouts.keepalive = time.Hour, time.Hour })
	handshaking := dialRaw(t, s.addr())
	ann, silent, idle, stuck := s.sit("ann"), s.sit("bob"), s.dial("cat"), s.stuckClient()
	silent.FallSilent()

	s.stop()
	ann.AwaitText("the server is shutting down")
	sshtest.Await(t, "an unfinished handshake to be ended", handshaking)
	for _, client := range []*sshtest.Client{silent.Client, idle, stuck} {
		client.AwaitHangUp()
	}
}
