package lobby

import (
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
