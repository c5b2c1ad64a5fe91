// Package limits counts what clients hold and ask for, so that none can crowd out
// the rest. docs/access.md lists the numbers.
package limits

import "net/netip"

// Origin is what counts as one address.
type Origin struct{ addr netip.Addr }

// OriginOf takes a public IPv6 address for its /64, since one home has all of those.
func OriginOf(addr netip.Addr) Origin {
	addr = addr.Unmap()
	if addr.Is6() && addr.IsGlobalUnicast() && !addr.IsPrivate() {
		addr = netip.PrefixFrom(addr, 64).Masked().Addr()
	}
	return Origin{addr}
}

// reached reports whether a count leaves no room under a limit, of which 0 is none.
func reached(count, limit int) bool { return limit > 0 && count >= limit }
