package limits

import (
	"fmt"
	"sync"
	"time"
)

// A rate and not a total, as keepalives go on for as long as a connection does.
const (
	maxRequests   = 1000
	requestWindow = 10 * time.Second
)

var errRequests = fmt.Errorf("over %d requests in %s", maxRequests, requestWindow)

// Requests counts one connection's SSH requests.
type Requests struct {
	mu    sync.Mutex
	since time.Time
	count int
}

// Add counts a request, and names the limit if it is one too many.
func (r *Requests) Add() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if time.Since(r.since) >= requestWindow {
		r.since, r.count = time.Now(), 0
	}
	if r.count++; r.count > maxRequests {
		return errRequests
	}
	return nil
}
