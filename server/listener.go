package server

import (
	"context"
	"net"
	"sync"
	"time"

	"president/server/internal/limits"
)

// trackingListener can close and wait for all its connections. The library's own
// Shutdown and Close know nothing of those that are still in their handshake.
type trackingListener struct {
	net.Listener
	open        context.Context // its end closes every connection
	timeouts    timeouts
	handshakes  *limits.Handshakes
	doorman     *doorman
	connections sync.WaitGroup
}

func (l *trackingListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		c, err := l.connect(conn)
		if err == nil {
			return c, nil
		}
		l.doorman.turnAway(conn, err)
	}
}

// connect takes over conn, if there is room for its handshake.
func (l *trackingListener) connect(conn net.Conn) (*connection, error) {
	open, hangUp := context.WithCancel(l.open)
	finish, err := l.handshakes.Begin(limits.OriginOf(remoteIP(conn)), hangUp)
	if err != nil {
		hangUp()
		return nil, err
	}
	c := &connection{
		Conn: socketOf(conn), open: open, hangUp: hangUp, timeouts: l.timeouts, refusals: l.doorman.refusals,
		finishHandshake: finish, sessionOver: make(chan struct{}),
	}
	c.opening = time.AfterFunc(l.timeouts.greeting, hangUp)
	l.connections.Add(1)
	context.AfterFunc(open, func() {
		defer l.connections.Done()
		c.opened()
		_ = conn.Close() // nobody is left to tell
	})
	return c, nil
}
