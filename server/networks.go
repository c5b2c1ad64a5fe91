package server

import (
	"net/netip"
	"slices"
)

// Networks is some ranges of addresses. Its zero value has none.
type Networks struct {
	prefixes *[]netip.Prefix // a slice would keep [Config] from being comparable
}

// NetworksOf is the addresses that any of these prefixes holds.
func NetworksOf(prefixes ...netip.Prefix) Networks {
	if len(prefixes) == 0 {
		return Networks{}
	}
	return Networks{new(slices.Clone(prefixes))}
}

func (n Networks) isEmpty() bool { return n.prefixes == nil }

func (n Networks) contains(addr netip.Addr) bool {
	return !n.isEmpty() && slices.ContainsFunc(*n.prefixes, func(p netip.Prefix) bool { return p.Contains(addr.WithZone("")) })
}
