package server

import (
	"context"
	"net"
	"sync"
)

// switchboard is a listener that keeps hold of its connections. The library's own
// Shutdown and Close know nothing of those that are still in their handshake.
type switchboard struct {
	net.Listener
	open        context.Context // its end closes every connection
	timeouts    timeouts
	connections sync.WaitGroup
}

func (s *switchboard) Accept() (net.Conn, error) {
	conn, err := s.Listener.Accept()
	if err != nil {
		return nil, err
	}
	s.connections.Add(1)
	return newConnection(s.open, conn, s.timeouts, s.connections.Done), nil
}
