package server

import (
	"net/netip"
	"slices"
)

// Networks is some ranges of addresses.
type Networks []netip.Prefix

// privateNetworks is the local network, unless the host chooses another. It leaves out the
// machine's own public subnets, which on a rented server hold other customers.
var privateNetworks = Networks{
	netip.MustParsePrefix("127.0.0.0/8"), netip.MustParsePrefix("::1/128"),
	netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("172.16.0.0/12"),
	netip.MustParsePrefix("192.168.0.0/16"), netip.MustParsePrefix("fc00::/7"),
	netip.MustParsePrefix("169.254.0.0/16"), netip.MustParsePrefix("fe80::/10"),
	netip.MustParsePrefix("100.64.0.0/10"), // where Tailscale puts its machines
}

func (n Networks) contains(addr netip.Addr) bool {
	return slices.ContainsFunc(n, func(p netip.Prefix) bool { return p.Contains(addr.WithZone("")) })
}
