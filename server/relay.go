package server

import (
	"context"
	"errors"
	"net"
	"sync"
	"time"

	"github.com/pires/go-proxyproto"

	"president/server/internal/limits"
)

var errNoHeader = errors.New("a connection from a --proxy-from address must start with a PROXY header that names a TCP client")

var errUnlistedRelay = errors.New("a PROXY header came from an address that is no known relay; if it is one, add its address to --proxy-from")

// headerStarts is how a PROXY header begins, in versions 1 and 2.
var headerStarts = []string{"PROXY ", "\r\n\r\n\x00\r"}

const headerStartLength = 6

// relayListener gives a relay's connections the addresses in their PROXY headers.
// The library's own listener reads a header when first asked for an address, which
// would hold up Accept; here each connection waits for its header apart.
type relayListener struct {
	net.Listener
	relays   Networks
	patience time.Duration // for a header
	doorman  *doorman

	awaited limits.Handshakes // the connections whose headers have yet to come
	ready   chan accepted
	open    context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup
}

// accepted is the outcome of one Accept.
type accepted struct {
	conn net.Conn
	err  error
}

// listenBehind starts to accept from inner, until it is closed.
func listenBehind(relays Networks, inner net.Listener, patience time.Duration, doorman *doorman) *relayListener {
	l := &relayListener{
		Listener: inner, relays: relays, patience: patience, doorman: doorman,
		awaited: limits.Handshakes{Max: maxHandshakes}, ready: make(chan accepted),
	}
	l.open, l.stop = context.WithCancel(context.Background())
	l.workers.Go(l.acceptAll)
	return l
}

func (l *relayListener) Accept() (net.Conn, error) {
	select {
	case next := <-l.ready:
		return next.conn, next.err
	case <-l.open.Done():
		return nil, net.ErrClosed
	}
}

// Close also closes the connections that Accept has not returned.
func (l *relayListener) Close() error {
	l.stop()
	defer l.workers.Wait()
	return l.Listener.Close()
}

func (l *relayListener) acceptAll() {
	for l.open.Err() == nil {
		conn, err := l.Listener.Accept()
		if err == nil && l.relays.contains(remoteIP(conn)) {
			l.workers.Go(func() { l.acceptRelayed(conn) })
		} else {
			l.deliver(accepted{conn, err})
		}
	}
}

func (l *relayListener) acceptRelayed(conn net.Conn) {
	relayed := proxyproto.NewConn(conn, proxyproto.WithPolicy(proxyproto.REQUIRE), proxyproto.SetReadHeaderTimeout(l.patience))
	switch header, err := l.awaitHeader(relayed); {
	case err != nil:
		l.doorman.turnAway(conn, err)
	case header.Command.IsLocal(): // a health check, with no player behind it
		_ = conn.Close()
	default:
		l.deliver(accepted{conn: relayed})
	}
}

func (l *relayListener) awaitHeader(conn *proxyproto.Conn) (*proxyproto.Header, error) {
	hangUp := func() { _ = conn.Close() }
	defer context.AfterFunc(l.open, hangUp)()
	finish, err := l.awaited.Begin(limits.OriginOf(remoteIP(conn.Raw())), hangUp)
	if err != nil {
		return nil, err
	}
	defer finish()
	header := conn.ProxyHeader()
	if header == nil {
		return nil, errNoHeader
	}
	if _, _, isTCP := header.TCPAddrs(); !isTCP && !header.Command.IsLocal() {
		return nil, errNoHeader
	}
	return header, nil
}

func (l *relayListener) deliver(next accepted) {
	select {
	case l.ready <- next:
	case <-l.open.Done():
		if next.err == nil {
			_ = next.conn.Close()
		}
	}
}
