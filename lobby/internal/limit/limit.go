// Package limit holds what players do to a rate, and what they store to a size.
package limit

import (
	"maps"
	"net/netip"
	"slices"
	"time"

	"president/lobby/origin"
)

// Rate is so many times within a window.
type Rate struct {
	Most   int
	Window time.Duration
}

// Recent is when something last happened.
type Recent []time.Time

// Reached reports whether it has happened as often as the rate allows.
func (r *Recent) Reached(rate Rate, now time.Time) bool {
	*r = slices.DeleteFunc(*r, func(at time.Time) bool { return now.Sub(at) >= rate.Window })
	return len(*r) >= rate.Most
}

// Add counts one more time.
func (r *Recent) Add(now time.Time) { *r = append(*r, now) }

// Guesses limits the wrong guesses of each address, as [origin.Of] counts them.
type Guesses struct {
	rate   Rate
	misses map[netip.Prefix]*Recent
}

// NewGuesses allows every address this rate of wrong guesses.
func NewGuesses(rate Rate) Guesses { return Guesses{rate, map[netip.Prefix]*Recent{}} }

// Spent reports whether an address has no guess left.
func (g Guesses) Spent(addr netip.Addr, now time.Time) bool {
	misses := g.misses[origin.Of(addr)]
	return misses != nil && misses.Reached(g.rate, now)
}

// Miss counts a wrong guess.
func (g Guesses) Miss(addr netip.Addr, now time.Time) {
	maps.DeleteFunc(g.misses, func(_ netip.Prefix, r *Recent) bool { return !r.Reached(Rate{1, g.rate.Window}, now) })
	from := origin.Of(addr)
	if g.misses[from] == nil {
		g.misses[from] = new(Recent)
	}
	g.misses[from].Add(now)
}

// Latest is the last n of a list, or all of a shorter one.
func Latest[T any](list []T, n int) []T { return list[max(0, len(list)-n):] }
