package frontend

import (
	"context"
	"sync"
	"time"
)

// What input costs a connection. The rate that is allowed is one over the cost.
const (
	LineCost  = time.Millisecond
	KeyCost   = time.Second / 300      // more than a line, as a key may turn a page
	DrawCost  = 10 * time.Millisecond  // of a click or a scroll that needs a page laid out between frames
	HeavyCost = 100 * time.Millisecond // of what others notice, or what takes a search or the disk
)

// Burst is how much a connection may spend at once without waiting.
const Burst = 5 * time.Second

// Pacer keeps one connection from taking the server's time. Input that costs more
// than the time that passes is read later, and never dropped. The zero Pacer is
// ready, and is safe for concurrent use.
type Pacer struct {
	mu     sync.Mutex
	paidAt time.Time // when the clock will have caught up with all that was charged
}

// Charge adds a cost, which delays later input once the burst is spent.
func (p *Pacer) Charge(cost time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if now := time.Now(); p.paidAt.Before(now) {
		p.paidAt = now
	}
	p.paidAt = p.paidAt.Add(cost)
}

// Delay yields when more input may be taken. It is nil if that is now.
func (p *Pacer) Delay() <-chan time.Time {
	p.mu.Lock()
	defer p.mu.Unlock()
	if ahead := time.Until(p.paidAt); ahead > Burst {
		return time.After(ahead - Burst)
	}
	return nil
}

// AdmitKey waits until a key may be taken, and charges for it. It fails only if it
// has to wait and ctx ends first.
func (p *Pacer) AdmitKey(ctx context.Context) error {
	if delay := p.Delay(); delay != nil {
		select {
		case <-delay:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	p.Charge(KeyCost)
	return nil
}
