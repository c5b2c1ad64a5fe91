package limits

import (
	"fmt"
	"slices"
	"sync"
	"time"
)

// grace is how long a handshake is sure of its place. After that it gives way to a
// newcomer if there is no room, so idle sockets cannot keep people out.
const grace = 5 * time.Second

// Handshakes counts the connections that have yet to start a command.
type Handshakes struct {
	Max, MaxPerOrigin int // 0 is no limit

	mu      sync.Mutex
	pending []*handshake // oldest first
}

type handshake struct {
	from   Origin
	began  time.Time
	hangUp func()
}

// Begin counts a handshake until finish is first called, or names the limit that
// it would pass. If it has to give way, hangUp is called, which must not block.
func (h *Handshakes) Begin(from Origin, hangUp func()) (finish func(), err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	var neighbours []*handshake
	for _, other := range h.pending {
		if other.from == from {
			neighbours = append(neighbours, other)
		}
	}
	if reached(len(neighbours), h.MaxPerOrigin) && !h.evict(neighbours[0]) {
		return nil, fmt.Errorf("too many unfinished handshakes from your address (the limit is %d); try again in a moment", h.MaxPerOrigin)
	}
	if reached(len(h.pending), h.Max) && !h.evict(h.pending[0]) {
		return nil, fmt.Errorf("too many unfinished handshakes (the limit is %d); try again in a moment", h.Max)
	}
	begun := &handshake{from, time.Now(), hangUp}
	h.pending = append(h.pending, begun)
	return func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.remove(begun)
	}, nil
}

func (h *Handshakes) evict(oldest *handshake) bool {
	if time.Since(oldest.began) < grace {
		return false
	}
	oldest.hangUp()
	h.remove(oldest)
	return true
}

func (h *Handshakes) remove(gone *handshake) {
	h.pending = slices.DeleteFunc(h.pending, func(other *handshake) bool { return other == gone })
}
