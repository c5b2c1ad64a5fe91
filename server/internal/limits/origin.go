// Package limits counts what clients hold and ask for, so that none can crowd out
// the rest. docs/access.md lists the numbers.
package limits

import (
	"net/netip"

	"president/lobby/origin"
)

// Origin is what counts as one address.
type Origin struct{ network netip.Prefix }

// OriginOf is where an address counts as coming from.
func OriginOf(addr netip.Addr) Origin { return Origin{origin.Of(addr)} }

// reached reports whether a count leaves no room under a limit, of which 0 is none.
func reached(count, limit int) bool { return limit > 0 && count >= limit }
