package server

import (
	"context"
	"net"
	"sync"
	"time"

	"president/server/internal/access"
	"president/server/internal/limits"
)

// switchboard is a listener that keeps hold of its connections. The library's own
// Shutdown and Close know nothing of those that are still in their handshake.
type switchboard struct {
	net.Listener
	open        context.Context // its end closes every connection
	timeouts    timeouts
	handshakes  *limits.Handshakes
	refusals    *access.Refusals
	connections sync.WaitGroup
}

func (s *switchboard) Accept() (net.Conn, error) {
	for {
		conn, err := s.Listener.Accept()
		if err != nil {
			return nil, err
		}
		c, err := s.connect(conn)
		if err == nil {
			return c, nil
		}
		s.refusals.Note(err, remoteIP(conn))
		turnAway(conn, "president: "+err.Error()+"\r\n")
	}
}

// connect takes over conn, if there is room for its handshake.
func (s *switchboard) connect(conn net.Conn) (*connection, error) {
	open, hangUp := context.WithCancel(s.open)
	finish, err := s.handshakes.Begin(limits.OriginOf(remoteIP(conn)), hangUp)
	if err != nil {
		hangUp()
		return nil, err
	}
	c := &connection{
		Conn: conn, open: open, hangUp: hangUp, timeouts: s.timeouts, refusals: s.refusals,
		finishHandshake: finish, sessionOver: make(chan struct{}),
	}
	c.opening = time.AfterFunc(s.timeouts.greeting, hangUp)
	s.connections.Add(1)
	context.AfterFunc(open, func() {
		defer s.connections.Done()
		c.opened()
		_ = conn.Close() // nobody is left to tell
	})
	return c, nil
}
