package load

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"
)

// crowd runs people side by side. The first who fails stops them all.
type crowd struct {
	b       *testing.B
	ctx     context.Context
	fail    context.CancelCauseFunc
	running sync.WaitGroup
}

func newCrowd(b *testing.B) *crowd {
	c := &crowd{b: b}
	c.ctx, c.fail = context.WithCancelCause(b.Context())
	b.Cleanup(c.running.Wait)
	return c
}

// repeat does something again and again, for as long as the benchmark lasts.
func (c *crowd) repeat(step func(context.Context) error) {
	c.running.Go(func() {
		for c.ctx.Err() == nil {
			if err := step(c.ctx); err != nil {
				c.fail(err)
			}
		}
	})
}

// pass lets time go by, and ends the benchmark if anyone has failed.
func (c *crowd) pass(d time.Duration) {
	c.b.Helper()
	pause(c.ctx, d, d)
	check(c.b, context.Cause(c.ctx))
}

// gather connects n people, one after another.
func (c *crowd) gather(n int, addr string, first condition) []*client {
	clients := make([]*client, n)
	for i := range clients {
		var err error
		clients[i], err = connect(c.ctx, addr, "", first)
		check(c.b, err)
	}
	return clients
}

// pause waits for a random time within bounds.
func pause(ctx context.Context, least, most time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(least + rand.N(most-least+1)):
	}
}

// timings is safe for concurrent use.
type timings struct {
	mu  sync.Mutex
	all []time.Duration
}

// add passes on the error of a measurement, or else keeps it.
func (t *timings) add(d time.Duration, err error) error {
	if err == nil {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.all = append(t.all, d)
	}
	return err
}

// take empties the timings, and returns them in order.
func (t *timings) take() []time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	all := t.all
	t.all = nil
	slices.Sort(all)
	return all
}

// percentiles are in milliseconds.
type percentiles struct{ p50, p99 float64 }

// report gives the median and the 99th percentile of what has come since take.
func (t *timings) report(b *testing.B, name string) percentiles {
	all := t.take()
	if len(all) == 0 {
		b.Fatalf("no %s was timed", name)
	}
	b.ReportMetric(float64(len(all)), name+"-count")
	p := percentiles{1000 * all[len(all)/2].Seconds(), 1000 * all[len(all)*99/100].Seconds()}
	b.ReportMetric(p.p50, name+"-p50-ms")
	b.ReportMetric(p.p99, name+"-p99-ms")
	return p
}
