package load

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
)

// The longest honest waits: for the answer to a key, and for bots to finish a round.
const keyPatience, roundPatience = 20 * time.Second, 2 * time.Minute

func newKey() (ssh.Signer, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	return ssh.NewSignerFromKey(key)
}

var strangers atomic.Int32

// dial logs in as someone new, with a key.
func dial(addr string) (*ssh.Client, error) {
	key, err := newKey()
	if err != nil {
		return nil, err
	}
	return ssh.Dial("tcp", addr, &ssh.ClientConfig{
		User:            fmt.Sprint("player", strangers.Add(1)),
		Auth:            []ssh.AuthMethod{ssh.PublicKeys(key)},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
}

// client is a person at a 256-colour terminal. One goroutine drives it.
type client struct {
	conn       *ssh.Client
	keys       io.Writer
	firstFrame time.Duration // from the end of the handshake

	mu           sync.Mutex
	fakeTerminal fakeTerminal
	wanted       condition
	seen         chan time.Time
}

// connect runs a command, or the shell for none, until it shows a first condition.
// The connection lasts as long as ctx.
func connect(ctx context.Context, addr, command string, first condition) (*client, error) {
	conn, err := dial(addr)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	c := &client{conn: conn, seen: make(chan time.Time, 1)}
	c.firstFrame, err = c.measure(ctx, first, func() error { return c.open(command) })
	return c, err
}

func (c *client) open(command string) (err error) {
	c.keys, err = openSession(c.conn, command, width, height, c)
	return err
}

// openSession runs a command, or the shell for none, in a window of some size.
func openSession(conn *ssh.Client, command string, columns, rows int, out io.Writer) (keys io.Writer, err error) {
	session, err := conn.NewSession()
	if err != nil {
		return nil, err
	}
	session.Stdout = out
	if keys, err = session.StdinPipe(); err != nil {
		return nil, err
	}
	if err := session.RequestPty("xterm-256color", rows, columns, nil); err != nil {
		return nil, err
	}
	if command == "" {
		return keys, session.Shell()
	}
	return keys, session.Start(command)
}

// Write takes the time here, so that waking the driver is not counted.
func (c *client) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.fakeTerminal.feed(p)
	c.notice()
	return len(p), nil
}

func (c *client) notice() {
	if c.wanted != nil && c.wanted(&c.fakeTerminal) {
		c.wanted = nil
		c.seen <- time.Now()
	}
}

// look is a copy of the fakeTerminal.
func (c *client) look() *fakeTerminal {
	c.mu.Lock()
	defer c.mu.Unlock()
	return new(c.fakeTerminal)
}

// measure is how long it takes from an act to a condition, which must not be there yet.
func (c *client) measure(ctx context.Context, effect condition, act func() error) (time.Duration, error) {
	c.mu.Lock()
	early := effect(&c.fakeTerminal)
	c.wanted = effect
	c.mu.Unlock()
	if early {
		return 0, fmt.Errorf("an effect came before its cause:\n%s", c.look())
	}
	start := time.Now()
	if err := act(); err != nil {
		return 0, err
	}
	end, err := c.wait(ctx, keyPatience)
	return end.Sub(start), err
}

func (c *client) press(ctx context.Context, key string, effect condition) (time.Duration, error) {
	return c.measure(ctx, effect, func() error { return c.send(key) })
}

func (c *client) send(key string) error {
	_, err := io.WriteString(c.keys, key)
	return err
}

func (c *client) await(ctx context.Context, wanted condition) error {
	c.mu.Lock()
	c.wanted = wanted
	c.notice()
	c.mu.Unlock()
	_, err := c.wait(ctx, roundPatience)
	return err
}

func (c *client) wait(ctx context.Context, patience time.Duration) (time.Time, error) {
	select {
	case at := <-c.seen:
		c.mu.Lock()
		defer c.mu.Unlock()
		return at, c.fakeTerminal.err
	case <-ctx.Done():
		return time.Time{}, context.Cause(ctx)
	case <-time.After(patience):
		return time.Time{}, fmt.Errorf("%s gave up, looking at:\n%s", c.conn.User(), c.look())
	}
}
