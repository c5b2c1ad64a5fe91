package access

import (
	"context"
	"maps"
	"net/netip"
	"sync"
	"time"

	"president/server/internal/limits"
)

const (
	firstPause   = time.Second // after a wrong password; it doubles with each
	longestPause = 16 * time.Second
	forgiveAfter = 10 * time.Minute
	maxSuspects  = 4096 // past that, new addresses share one pause
)

// brake slows the guessing of passwords. During an address's pause none of its
// tries is looked at, so neither more connections nor hanging up early helps.
type brake struct {
	mu       sync.Mutex
	suspects map[limits.Origin]pause
}

func newBrake() *brake { return &brake{suspects: map[limits.Origin]pause{}} }

type pause struct {
	length time.Duration
	until  time.Time
}

func (p pause) forgiven() bool { return time.Since(p.until) >= forgiveAfter }

// try asks right when the address's turn has come, and sits out the pause that a
// wrong answer earns.
func (b *brake) try(ctx context.Context, from netip.Addr, right func() bool) error {
	for {
		wait, wrong := b.turn(limits.OriginOf(from), right)
		if wait == 0 {
			return nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(wait):
		}
		if wrong {
			return errWrongPassword
		}
	}
}

// turn is how long to wait, which is no time at all only for a right answer.
func (b *brake) turn(from limits.Origin, right func() bool) (wait time.Duration, wrong bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	from = b.place(from)
	p := b.suspects[from]
	if wait := time.Until(p.until); wait > 0 {
		return wait, false
	}
	if right() {
		return 0, false
	}
	wait = firstPause
	if !p.forgiven() {
		wait = min(2*p.length, longestPause)
	}
	b.suspects[from] = pause{wait, time.Now().Add(wait)}
	return wait, true
}

// place is where an origin's pause is kept: under its own name while there is room.
func (b *brake) place(from limits.Origin) limits.Origin {
	if _, known := b.suspects[from]; known {
		return from
	}
	if len(b.suspects) >= maxSuspects {
		maps.DeleteFunc(b.suspects, func(_ limits.Origin, p pause) bool { return p.forgiven() })
	}
	if len(b.suspects) >= maxSuspects {
		return limits.Origin{}
	}
	return from
}
