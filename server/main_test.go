package server

import (
	"context"
	"flag"
	"fmt"
	"log/slog"
	"net"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"

	"charm.land/log/v2"
	"go.uber.org/goleak"
	"golang.org/x/crypto/ssh"

	"president/engine"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/sshtest"
)

func TestMain(m *testing.M) {
	// These tests mostly wait for real timeouts, so more can run at once than there are cores.
	if err := flag.Set("test.parallel", strconv.Itoa(max(5, runtime.GOMAXPROCS(0)))); err != nil {
		panic(err)
	}
	goleak.VerifyTestMain(m)
}

// testServer is a server on loopback that stops when the test ends. Besides the
// game it has commands that show a connection's fate with no screen in between.
type testServer struct {
	*Server
	t        *testing.T
	listener net.Listener
	logged   logBuffer
	flooding chan struct{} // a flood has begun
	flooded  chan error    // a flood has ended
	stop     func()        // returns when Serve has
}

func startServer(t *testing.T, changes ...func(*testServer)) *testServer {
	t.Helper()
	return startServerWith(t, Config{}, changes...)
}

// startServerWith takes the host's files and limits from config.
func startServerWith(t *testing.T, config Config, changes ...func(*testServer)) *testServer {
	t.Helper()
	key, err := LoadHostKey(t.TempDir())
	must(t, err)
	s := &testServer{t: t, flooding: make(chan struct{}, 1), flooded: make(chan error, 1)}
	s.listener, err = net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	logger := slog.New(log.New(&s.logged))
	games, err := lobby.Open(lobby.Config{Rules: engine.DefaultRules(), Log: logger})
	must(t, err)
	config.Lobby, config.Rules, config.HostKey, config.Log = games, engine.DefaultRules(), key, logger
	s.Server, err = New(config)
	must(t, err)
	s.addCommand("sit", sit)
	s.addCommand("flood", s.flood)
	s.addCommand("panic", func(context.Context, *client, []string) error { panic("on purpose") })
	for _, change := range changes {
		change(s)
	}

	ctx, cancel := context.WithCancel(t.Context())
	served := make(chan error, 1)
	go func() { served <- s.Serve(ctx, s.listener) }()
	s.stop = sync.OnceFunc(func() {
		cancel()
		must(t, sshtest.Await(t, "the server to stop", served))
	})
	t.Cleanup(s.stop)
	return s
}

// sit says who the client is, and stays in the lobby.
func sit(ctx context.Context, c *client, _ []string) error {
	return c.inLobby(ctx, func(player *frontend.Session) error {
		view := player.Next().View
		if _, err := fmt.Fprintf(c, "name=%s guest=%t.\n", view.Name, view.Guest); err != nil {
			return err
		}
		select {
		case <-player.Done():
		case <-ctx.Done():
		}
		return nil
	})
}

// flood writes more than a client's window of 2 MB holds.
func (s *testServer) flood(_ context.Context, c *client, _ []string) error {
	s.flooding <- struct{}{}
	_, err := c.Write(make([]byte, 4<<20))
	s.flooded <- err
	return err
}

func (s *testServer) addr() string { return s.listener.Addr().String() }

func (s *testServer) dial(user string, keys ...ssh.Signer) *sshtest.Client {
	s.t.Helper()
	return sshtest.Dial(s.t, s.addr(), user, keys...)
}

func (s *testServer) sit(user string, keys ...ssh.Signer) *sshtest.Terminal {
	s.t.Helper()
	term := s.dial(user, keys...).Open(sshtest.Options{Command: "sit"})
	term.AwaitText("name=")
	return term
}

// stuckClient has asked for a flood, and reads none of it.
func (s *testServer) stuckClient() *sshtest.Client {
	s.t.Helper()
	client := s.dial("stuck")
	session := client.Session()
	_, err := session.StdoutPipe()
	must(s.t, err)
	must(s.t, session.Start("flood"))
	sshtest.Await(s.t, "the flood", s.flooding)
	return client
}

type logBuffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantExit(t *testing.T, term *sshtest.Terminal, want int) {
	t.Helper()
	if got := term.AwaitExit(); got != want {
		t.Errorf("exit status is %d, want %d", got, want)
	}
}

// wantConnected makes a round trip to the server.
func wantConnected(t *testing.T, c *sshtest.Client) {
	t.Helper()
	if _, _, err := c.SendRequest("keepalive@openssh.com", true, nil); err != nil {
		t.Errorf("%s has lost the connection: %v", c.User(), err)
	}
}

func (s *testServer) addCommand(name string, run runFunc) {
	s.commands.Commands = append(s.commands.Commands, command{Name: name, Action: forAnyone(run)})
}
