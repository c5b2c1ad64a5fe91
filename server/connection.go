package server

import (
	"context"
	"io"
	"net"
	"net/netip"
	"slices"
	"sync/atomic"
	"time"

	"charm.land/ssh"

	"president/server/internal/access"
	"president/server/internal/limits"
)

// connection is one socket, from before its handshake until it closes. Closing it
// is the one way to free whatever is blocked on a client.
type connection struct {
	net.Conn
	open     context.Context // ends when the connection closes
	hangUp   context.CancelFunc
	timeouts timeouts
	refusals *access.Refusals

	opening         *time.Timer // hangs up, unless a command comes first
	start           []byte      // the first bytes that the client sent
	finishHandshake func()

	signs atomic.Int64               // of life, so far
	lull  atomic.Pointer[time.Timer] // runs from the last of them, once a command has started

	channels    atomic.Int32 // how many the client has asked for
	hasSession  atomic.Bool
	channel     io.Writer     // the session's own, which does not rewrite line ends
	sessionOver chan struct{} // closed when the client ends its session, or the connection closes
	requests    limits.Requests
	terminal    *terminal // nil if the client has none; settled before its command starts
}

// Read gives a client that has spoken the longer wait that a person may need. It refuses
// a PROXY header, which the library would skip, so that a relay's strangers counted as local.
func (c *connection) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if n > 0 {
		c.noteSignOfLife()
	}
	if n == 0 || len(c.start) == headerStartLength {
		return n, err
	}
	if len(c.start) == 0 {
		c.opening.Reset(c.timeouts.opening)
	}
	c.start = append(c.start, p[:min(n, headerStartLength-len(c.start))]...)
	if slices.Contains(headerStarts, string(c.start)) {
		c.refusals.Note(errUnlistedRelay, remoteIP(c))
		_, _ = c.Write(disconnectPacket(errUnlistedRelay)) // the library has sent its greeting
		c.closeSoon()
		<-c.open.Done()
		return 0, errUnlistedRelay
	}
	return n, err
}

func (c *connection) noteSignOfLife() {
	c.signs.Add(1)
	if lull := c.lull.Load(); lull != nil && c.open.Err() == nil {
		lull.Reset(c.timeouts.keepalive)
	}
}

// opened ends the wait for a command.
func (c *connection) opened() {
	c.opening.Stop()
	c.finishHandshake()
}

// cutOff hangs up on a client that has passed a limit, when SSH has no way to tell it.
func (c *connection) cutOff(why error) {
	c.refusals.Note(why, remoteIP(c))
	c.hangUp()
}

func (c *connection) Close() error {
	c.hangUp()
	return nil
}

// closeSoon leaves the client a moment to read what was sent and hang up first.
// Closing a socket with unread input resets it, which can lose the last output.
func (c *connection) closeSoon() {
	time.AfterFunc(c.timeouts.farewell, c.hangUp)
}

// remoteIP is where conn comes from, or the zero Addr if that is no IP address.
func remoteIP(conn net.Conn) netip.Addr {
	addr, _ := conn.RemoteAddr().(*net.TCPAddr)
	return addr.AddrPort().Addr().Unmap()
}

// connectionKey finds the connection in the library's context, which is all that
// its callbacks share.
type connectionKey struct{}

func rememberConnection(ctx ssh.Context, conn net.Conn) net.Conn {
	ctx.SetValue(connectionKey{}, conn)
	return conn
}

func connectionOf(ctx ssh.Context) *connection {
	return ctx.Value(connectionKey{}).(*connection)
}
