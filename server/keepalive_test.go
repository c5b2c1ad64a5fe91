package server

import (
	"context"
	"io"
	"net"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"president/server/internal/sshtest"
)

// dialDeaf opens a session for a client that never gets to a keepalive.
func dialDeaf(t *testing.T, s *testServer) *ssh.Session {
	t.Helper()
	socket, err := net.Dial("tcp", s.addr())
	must(t, err)
	t.Cleanup(func() { _ = socket.Close() })
	conn, channels, _, err := ssh.NewClientConn(socket, s.addr(), &ssh.ClientConfig{
		User: "ann", HostKeyCallback: ssh.InsecureIgnoreHostKey(),
		Auth: []ssh.AuthMethod{ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })},
	})
	must(t, err)
	noRequests := make(chan *ssh.Request)
	close(noRequests)
	session, err := ssh.NewClient(conn, channels, noRequests).NewSession()
	must(t, err)
	return session
}

// On a slow line a keepalive waits behind the output.
func TestAClientThatIsTakingOutputIsNotSilent(t *testing.T) {
	t.Parallel()
	const answer = time.Second
	s := startServer(t, func(s *testServer) {
		s.timeouts.keepalive, s.timeouts.answer = time.Millisecond, answer
		s.addCommand("endless", func(_ context.Context, c *client, _ []string) (err error) {
			for err == nil {
				_, err = c.Write(make([]byte, 32<<10))
			}
			return err
		})
	})
	session := dialDeaf(t, s)
	output, err := session.StdoutPipe()
	must(t, err)
	must(t, session.Start("endless"))

	line := time.NewTicker(answer / 20)
	defer line.Stop()
	for range 50 {
		<-line.C
		if _, err := io.CopyN(io.Discard, output, 256<<10); err != nil {
			t.Fatalf("the output ended with %v; the log has:\n%s", err, s.logged.String())
		}
	}
}

func TestAClientIsDroppedAfterItsLastSignOfLife(t *testing.T) {
	t.Parallel()
	asked := make(chan struct{})
	s := startServer(t, func(s *testServer) {
		s.timeouts.keepalive, s.timeouts.answer = time.Millisecond, time.Second
		s.addCommand("wait", func(ctx context.Context, c *client, _ []string) error {
			for c.asking.TryLock() {
				c.asking.Unlock()
				runtime.Gosched()
			}
			close(asked)
			<-ctx.Done()
			return ctx.Err()
		})
	})
	session := dialDeaf(t, s)
	must(t, session.Start("wait"))
	sshtest.Await(t, "a keepalive", asked)
	must(t, session.WindowChange(24, 80))
	ended := make(chan error, 1)
	go func() { ended <- session.Wait() }()
	if err := sshtest.Await(t, "the drop", ended); err == nil || !strings.Contains(s.logged.String(), "fell silent") {
		t.Errorf("the session ended with %v; the log has:\n%s", err, s.logged.String())
	}
}

// With next to no lull, each keepalive is due before the last one's answer has been taken.
func TestAnAnswerCountsForAKeepaliveThatCameDueMeanwhile(t *testing.T) {
	t.Parallel()
	s := startServer(t, func(s *testServer) { s.timeouts.keepalive, s.timeouts.answer = time.Nanosecond, 3*time.Second })
	idle, silent := s.sit("ann"), s.sit("bob")
	silent.FallSilent()
	silent.AwaitHangUp()
	wantConnected(t, idle.Client)
}
