package server

import (
	"errors"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"slices"

	"president/server/internal/access"
)

var errNotLocal = errors.New("an address outside the local network; --public lets everyone in")

const refusal = "This President server is open to its local network only.\r\n"

// sharedSpace is the range of RFC 6598, where Tailscale puts its machines.
var sharedSpace = netip.MustParsePrefix("100.64.0.0/10")

// localListener lets in only the local network. It acts before the
// handshake, so that strangers cost next to nothing.
type localListener struct {
	net.Listener
	log      *slog.Logger
	refusals *access.Refusals
}

func (l *localListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if addr := remoteIP(conn); isPrivate(addr) || inSubnets(addr, l.ownSubnets()) {
			return conn, nil
		}
		l.refusals.Note(errNotLocal, remoteIP(conn))
		turnAway(conn, refusal)
	}
}

// turnAway sends a line in place of the SSH greeting, where ssh -v shows it.
func turnAway(conn net.Conn, line string) {
	_, _ = io.WriteString(conn, line) // a new socket's buffer is empty, so this cannot block
	_ = conn.Close()
}

// ownSubnets is asked for afresh each time, as a laptop moves between networks.
func (l *localListener) ownSubnets() []net.Addr {
	subnets, err := net.InterfaceAddrs()
	if err != nil {
		l.log.Debug("cannot list this machine's subnets", "error", err)
	}
	return subnets
}

func isPrivate(addr netip.Addr) bool {
	return addr.IsLoopback() || addr.IsPrivate() || addr.IsLinkLocalUnicast() || sharedSpace.Contains(addr)
}

func inSubnets(addr netip.Addr, subnets []net.Addr) bool {
	return slices.ContainsFunc(subnets, func(a net.Addr) bool {
		subnet, ok := a.(*net.IPNet)
		return ok && subnet.Contains(addr.AsSlice())
	})
}
