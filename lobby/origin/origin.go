// Package origin says which addresses count as one, for limits, bans and mutes alike.
package origin

import "net/netip"

// Of is what counts as one address: the address itself, or for a public IPv6
// address its /64, since one home has all of those.
func Of(addr netip.Addr) netip.Prefix {
	addr = addr.Unmap()
	if addr.Is6() && addr.IsGlobalUnicast() && !addr.IsPrivate() {
		return netip.PrefixFrom(addr, 64).Masked()
	}
	return netip.PrefixFrom(addr, addr.BitLen())
}
