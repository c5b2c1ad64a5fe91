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

var errNotLocal = errors.New("an address outside the local network; --local says what that is, and --public lets everyone in")

const refusal = "This President server is open to its local network only.\r\n"

// sharedSpace is the range of RFC 6598, where Tailscale puts its machines.
var sharedSpace = netip.MustParsePrefix("100.64.0.0/10")

// localListener lets in only the local network. It acts before the
// handshake, so that strangers cost next to nothing.
type localListener struct {
	net.Listener
	chosen   Networks // see [Config.Local]
	log      *slog.Logger
	refusals *access.Refusals
}

func (l *localListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if l.isLocal(remoteIP(conn)) {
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

func (l *localListener) isLocal(addr netip.Addr) bool {
	if !l.chosen.isEmpty() {
		return l.chosen.contains(addr)
	}
	return isPrivate(addr) || inSubnets(addr, ownSubnets(l.log))
}

// ownSubnets is asked for afresh each time, as a laptop moves between networks.
func ownSubnets(log *slog.Logger) []net.Addr {
	subnets, err := net.InterfaceAddrs()
	if err != nil {
		log.Debug("cannot list this machine's subnets", "error", err)
	}
	return subnets
}

// PublicSubnets is the machine's own subnets that hold public addresses besides its
// own. Without [Config.Local], they count as local.
func PublicSubnets(log *slog.Logger) []netip.Prefix { return publicAmong(ownSubnets(log)) }

func publicAmong(subnets []net.Addr) []netip.Prefix {
	var public []netip.Prefix
	for _, subnet := range subnets {
		prefix, err := netip.ParsePrefix(subnet.String())
		if prefix = prefix.Masked(); err == nil && !isPrivate(prefix.Addr()) && !prefix.IsSingleIP() && !slices.Contains(public, prefix) {
			public = append(public, prefix)
		}
	}
	return public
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
