package main

import (
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"strings"

	"president/server"
)

// banner tells the host what to tell the players.
type banner struct {
	listening   netip.AddrPort
	address     server.Address // as the host gave it
	machine     []netip.Addr
	fingerprint string
	door        door
	onTerminal  bool // and not in a service's log
}

func (b banner) String() string {
	var text strings.Builder
	text.WriteString("President is open. To play:\n\n")
	for _, host := range b.hosts() {
		address := b.address.Or(server.Address{Host: host, Port: b.listening.Port()})
		fmt.Fprintf(&text, "    %s\n", address.Command())
	}
	fmt.Fprintf(&text, "\nHost key: %s\n%s\n", b.fingerprint, b.door)
	if b.onTerminal {
		text.WriteString("Ctrl+C stops the server.\n")
	}
	return text.String()
}

// hosts is the names that reach the server. IPv6 addresses are many and hard to
// type, so they show only on a machine that has no other.
func (b banner) hosts() []string {
	if b.address.Host != "" {
		return []string{b.address.Host}
	}
	if addr := b.listening.Addr().Unmap(); !addr.IsUnspecified() {
		return []string{addr.String()}
	}
	var v4, v6 []string
	for _, addr := range b.machine {
		switch {
		case !addr.IsGlobalUnicast(): // private addresses count as global here
		case addr.Is4():
			v4 = append(v4, addr.String())
		default:
			v6 = append(v6, addr.String())
		}
	}
	if len(v4) > 0 {
		v6 = nil
	}
	return slices.Concat(v4, v6, []string{"localhost"})
}

func machineAddrs(log *slog.Logger) []netip.Addr {
	subnets, err := net.InterfaceAddrs()
	if err != nil {
		log.Warn("cannot list this machine's addresses", "error", err)
	}
	var addrs []netip.Addr
	for _, subnet := range subnets {
		if prefix, err := netip.ParsePrefix(subnet.String()); err == nil {
			addrs = append(addrs, prefix.Addr())
		}
	}
	return addrs
}
