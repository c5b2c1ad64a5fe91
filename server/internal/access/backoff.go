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
	forgetAfter  = 10 * time.Minute
	maxPauses    = 4096 // past that, new addresses share one pause
)

// passwordBackoff slows the guessing of passwords. During an address's pause none of its
// tries is looked at, so neither more connections nor hanging up early helps.
type passwordBackoff struct {
	mu     sync.Mutex
	pauses map[limits.Origin]pause
}

func newPasswordBackoff() *passwordBackoff {
	return &passwordBackoff{pauses: map[limits.Origin]pause{}}
}

type pause struct {
	length time.Duration
	until  time.Time
}

func (p pause) expired() bool { return time.Since(p.until) >= forgetAfter }

// try asks right when the address's turn has come, and waits out the pause that a
// wrong answer earns.
func (b *passwordBackoff) try(ctx context.Context, from netip.Addr, right func() bool) error {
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
func (b *passwordBackoff) turn(from limits.Origin, right func() bool) (wait time.Duration, wrong bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	from = b.keyFor(from)
	p := b.pauses[from]
	if wait := time.Until(p.until); wait > 0 {
		return wait, false
	}
	if right() {
		return 0, false
	}
	wait = firstPause
	if !p.expired() {
		wait = min(2*p.length, longestPause)
	}
	b.pauses[from] = pause{wait, time.Now().Add(wait)}
	return wait, true
}

// keyFor is where an origin's pause is kept: under its own name while there is room.
func (b *passwordBackoff) keyFor(from limits.Origin) limits.Origin {
	if _, known := b.pauses[from]; known {
		return from
	}
	if len(b.pauses) >= maxPauses {
		maps.DeleteFunc(b.pauses, func(_ limits.Origin, p pause) bool { return p.expired() })
	}
	if len(b.pauses) >= maxPauses {
		return limits.Origin{}
	}
	return from
}
