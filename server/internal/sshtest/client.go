// Package sshtest plays the part of people in tests: SSH clients with and without
// keys, the terminals that they look at, and a host who runs the real program.
package sshtest

import (
	"crypto/ed25519"
	"errors"
	"net"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

// patience is how long a test waits before it gives up. It is no measure of speed.
const patience = 30 * time.Second

// Await waits for a channel to yield or close, and fails the test if it never does.
func Await[T any](t testing.TB, what string, c <-chan T) T {
	t.Helper()
	select {
	case v := <-c:
		return v
	case <-time.After(patience):
		t.Fatalf("gave up waiting for %s", what)
		panic("unreachable")
	}
}

// NewKey is a key that nobody else has.
func NewKey(t testing.TB) ssh.Signer {
	t.Helper()
	_, key, err := ed25519.GenerateKey(nil)
	check(t, "make a key", err)
	signer, err := ssh.NewSignerFromKey(key)
	check(t, "make a signer", err)
	return signer
}

// Client is one SSH connection. It is closed when the test ends.
type Client struct {
	*ssh.Client
	t      testing.TB
	line   *line
	closed chan struct{}
}

// Dial connects as OpenSSH does: with each key in turn, and then with none. Any
// prompt fails the test.
func Dial(t testing.TB, addr, user string, keys ...ssh.Signer) *Client {
	t.Helper()
	c, err := LogIn(t, addr, user, ssh.PublicKeys(keys...), ssh.KeyboardInteractive(answerNothing))
	check(t, "log in", err)
	return c
}

// LogIn connects with each of these ways in turn, and may be refused.
func LogIn(t testing.TB, addr, user string, ways ...ssh.AuthMethod) (*Client, error) {
	t.Helper()
	conn, err := net.Dial("tcp", addr)
	check(t, "dial", err)
	c := &Client{t: t, line: &line{Conn: conn}, closed: make(chan struct{})}
	t.Cleanup(c.Kill)

	sshConn, channels, requests, err := ssh.NewClientConn(c.line, addr, &ssh.ClientConfig{
		User:            user,
		Auth:            ways,
		HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	if err != nil {
		return nil, err
	}
	c.Client = ssh.NewClient(sshConn, channels, requests)
	go func() {
		_ = c.Wait() // how it closed does not matter
		close(c.closed)
	}()
	return c, nil
}

func answerNothing(_, _ string, questions []string, _ []bool) ([]string, error) {
	if len(questions) > 0 {
		return nil, errors.New("the server prompted: " + questions[0])
	}
	return nil, nil
}

// Kill closes the socket with no goodbye, as the death of the ssh process does.
func (c *Client) Kill() { _ = c.line.Close() }

// FallSilent loses all that the client sends from now on, as a dead network does.
func (c *Client) FallSilent() { c.line.silent.Store(true) }

// AwaitHangUp waits for the server to close the connection.
func (c *Client) AwaitHangUp() {
	c.t.Helper()
	Await(c.t, "the server to hang up", c.closed)
}

// Session opens the connection's session.
func (c *Client) Session() *ssh.Session {
	c.t.Helper()
	session, err := c.NewSession()
	check(c.t, "open a session", err)
	return session
}

// Result is how a command ended.
type Result struct {
	Stdout, Stderr string
	Status         int
}

// Run runs a command without a terminal.
func (c *Client) Run(command string) Result {
	c.t.Helper()
	var stdout, stderr strings.Builder
	session := c.Session()
	session.Stdout, session.Stderr = &stdout, &stderr
	ended := make(chan error, 1)
	go func() { ended <- session.Run(command) }()
	status := exitStatus(c.t, Await(c.t, "the command to end", ended))
	return Result{Stdout: stdout.String(), Stderr: stderr.String(), Status: status}
}

func exitStatus(t testing.TB, err error) int {
	t.Helper()
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return exit.ExitStatus()
	}
	check(t, "get the exit status", err)
	return 0
}

// line is a socket that can fall silent.
type line struct {
	net.Conn
	silent atomic.Bool
}

func (l *line) Write(p []byte) (int, error) {
	if l.silent.Load() {
		return len(p), nil
	}
	return l.Conn.Write(p)
}

func check(t testing.TB, doing string, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%s: %v", doing, err)
	}
}
