package server

import (
	"errors"
	"net"
)

var errNotLocal = errors.New("this server is open to its local network only, and your address is outside it; its host can change that with --local or --public")

// localListener lets in only the local network. It acts before the
// handshake, so that strangers cost next to nothing.
type localListener struct {
	net.Listener
	local   Networks
	doorman *doorman
}

func (l *localListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if l.local.contains(remoteIP(conn)) {
			return conn, nil
		}
		l.doorman.turnAway(conn, errNotLocal)
	}
}

func (c Config) localNetwork() Networks {
	if len(c.Local) == 0 {
		return privateNetworks
	}
	return c.Local
}
