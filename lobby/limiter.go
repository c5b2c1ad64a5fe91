package lobby

import (
	"maps"
	"net/netip"
	"slices"
	"time"
)

// limiter remembers when something happened, to hold it to a rate.
type limiter []time.Time

// full reports whether it has happened most times within the window.
func (l *limiter) full(now time.Time, most int, window time.Duration) bool {
	*l = slices.DeleteFunc(*l, func(at time.Time) bool { return now.Sub(at) >= window })
	return len(*l) >= most
}

func (l *limiter) add(now time.Time) { *l = append(*l, now) }

// guesses limits the wrong guesses of each address.
type guesses struct {
	most   int
	window time.Duration
	misses map[netip.Addr]*limiter
}

func newGuesses(most int, window time.Duration) guesses {
	return guesses{most, window, map[netip.Addr]*limiter{}}
}

func (g guesses) spent(addr netip.Addr, now time.Time) bool {
	misses := g.misses[addr]
	return misses != nil && misses.full(now, g.most, g.window)
}

func (g guesses) miss(addr netip.Addr, now time.Time) {
	maps.DeleteFunc(g.misses, func(_ netip.Addr, l *limiter) bool { return !l.full(now, 1, g.window) })
	if g.misses[addr] == nil {
		g.misses[addr] = new(limiter)
	}
	g.misses[addr].add(now)
}
