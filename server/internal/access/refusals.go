package access

import (
	"log/slog"
	"net/netip"
	"sync"
	"time"

	"president/server/internal/narrate"
)

// refusalLogGap keeps a scan from the internet from filling the log.
const refusalLogGap = time.Minute

// Refusals logs who is turned away, at most once a minute for each cause.
type Refusals struct {
	log    *slog.Logger
	mu     sync.Mutex
	causes map[string]tally
}

type tally struct {
	logged time.Time
	since  int
}

// NewRefusals is a log that has had no refusal yet.
func NewRefusals(log *slog.Logger) *Refusals {
	return &Refusals{log: log, causes: map[string]tally{}}
}

// Note counts a refusal. Its cause must be one of a fixed few, with nothing in it
// that a client sent.
func (r *Refusals) Note(cause error, from netip.Addr) {
	if times := r.count(narrate.English.Error(cause)); times > 0 {
		r.log.Warn("refused", "why", narrate.English.Error(cause), "address", from, "times", times)
	}
}

// count is how many refusals a line would stand for, or 0 if none is due.
func (r *Refusals) count(cause string) int {
	r.mu.Lock()
	defer r.mu.Unlock()
	t := r.causes[cause]
	t.since++
	if time.Since(t.logged) < refusalLogGap {
		r.causes[cause] = t
		return 0
	}
	r.causes[cause] = tally{logged: time.Now()}
	return t.since
}
