package server

import (
	"context"
	"net"
	"net/netip"
	"sync/atomic"
	"time"

	"charm.land/ssh"
)

// connection is one socket, from before its handshake until it closes. Closing it
// is the one way to free whatever is blocked on a client.
type connection struct {
	net.Conn
	open     context.Context // ends when the connection closes
	hangUp   context.CancelFunc
	timeouts timeouts
	opening  *time.Timer  // hangs up, unless a command comes first
	sessions atomic.Int32 // how many the client has asked for
	terminal *terminal    // nil if the client has none; settled before its command starts
}

// newConnection takes over conn until ctx ends, and calls closed once it is closed.
func newConnection(ctx context.Context, conn net.Conn, t timeouts, closed func()) *connection {
	c := &connection{Conn: conn, timeouts: t}
	c.open, c.hangUp = context.WithCancel(ctx)
	c.opening = time.AfterFunc(t.opening, c.hangUp)
	context.AfterFunc(c.open, func() {
		c.opening.Stop()
		_ = conn.Close() // nobody is left to tell
		closed()
	})
	return c
}

func (c *connection) Close() error {
	c.hangUp()
	return nil
}

// closeSoon leaves the client a moment to read what was sent and hang up first.
// Closing a socket with unread input resets it, which can lose the last words.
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
