package server

import (
	"context"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"president/server/internal/frontend"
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

func TestASlowPipeGetsAllItsOutputAndCountsUntilThen(t *testing.T) {
	t.Parallel()
	const size = 1 << 20 // more than a pipe holds, and less than ssh does
	written := make(chan error, 1)
	long := func(_ context.Context, c *client, _ []string) error {
		_, err := c.Write(make([]byte, size))
		written <- err
		return err
	}
	for name, run := range map[string]func(context.Context, *client, []string) error{
		"a page": long,
		"a game": func(ctx context.Context, c *client, args []string) error {
			return c.inLobby(ctx, func(*frontend.Session) error { return long(ctx, c, args) })
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := startServerWith(t, Config{MaxSessions: 1}, func(s *testServer) {
				s.timeouts.farewell = 0
				s.addCommand("long", run)
			})
			_, pipe := startPiped(t, openSSH(t, s.addr(), "ann", "long"))
			must(t, sshtest.Await(t, "the output", written))

			bob := s.dial("bob")
			_ = bob.Session().Start("who") // with no farewell, the hang-up may overtake the reply
			bob.AwaitHangUp()
			if log := s.logged.String(); !strings.Contains(log, "the server is full") {
				t.Errorf("the slow reader is not counted; the log has:\n%s", log)
			}
			if got, err := io.Copy(io.Discard, pipe); got != size || err != nil {
				t.Errorf("the pipe got %d bytes and %v, want %d", got, err, size)
			}
		})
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
