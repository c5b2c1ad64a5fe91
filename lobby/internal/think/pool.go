// Package think runs the expert's searches for a whole server in one bounded pool.
package think

import (
	"context"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"president/engine"
	"president/engine/bot"
	"president/table"
)

// budget is how long one decision may take, waiting for a worker included.
const budget = 50 * time.Millisecond

// The server is crowded for a while after decisions have queued. Then only short hands
// are searched, and briefly, since there a little thought gains most. And a worker
// rests for as long as it has worked, which leaves the cores to key presses.
const (
	crowdedFor  = 2 * time.Second
	shortHand   = 6
	shortBudget = 6 * time.Millisecond
)

// Pool is safe for concurrent use.
type Pool struct {
	workers  chan struct{}             // a token for each that is busy
	playouts int                       // the most for one worker on one decision
	demand   atomic.Int32              // decisions that are running or waiting
	queued   atomic.Pointer[time.Time] // when two last waited at once

	reviewer chan struct{} // a token for the review whose turn it is
	mu       sync.Mutex
	reviews  map[table.PlayerID]*Review
	kept     []*Opinions // the last asked for first
}

// NewPool has a worker for every core but one, which stays free for key presses.
func NewPool() *Pool { return newPool(max(1, runtime.GOMAXPROCS(0)-1), bot.TablePlayouts) }

func newPool(workers, playouts int) *Pool {
	return &Pool{
		workers: make(chan struct{}, workers), playouts: playouts,
		reviewer: make(chan struct{}, 1), reviews: map[table.PlayerID]*Review{},
	}
}

// Advise is the expert's choice for a view that has one to make. The busier the
// pool, the less it thinks; with no worker in time it is the policy's own.
func (p *Pool) Advise(ctx context.Context, habits []bot.Habits, view engine.View, rng *rand.Rand) bot.Advice {
	search := bot.NewSearchAmong(habits, view, cap(p.workers), rng)
	if search.Stages() > 0 && (len(view.Hand) <= shortHand || !p.crowded()) {
		p.run(ctx, search)
	}
	return search.Advice()
}

func (p *Pool) crowded() bool {
	queued := p.queued.Load()
	return queued != nil && time.Since(*queued) < crowdedFor
}

func (p *Pool) run(ctx context.Context, search *bot.Search) {
	if int(p.demand.Add(1)) > cap(p.workers)+1 {
		p.queued.Store(new(time.Now()))
	}
	defer p.demand.Add(-1)
	ctx, cancel := context.WithTimeout(ctx, budget)
	defer cancel()

	lanes := p.acquire(ctx)
	if lanes == 0 {
		return
	}
	defer p.release(lanes, time.Now())
	deadline, _ := ctx.Deadline()
	if p.crowded() {
		deadline = time.Now().Add(min(shortBudget, time.Until(deadline)))
	}
	playouts := p.playouts / search.Stages()
	for stages := search.Stages(); stages > 0; stages-- {
		// Those who wait get their share of what is left.
		crowd := max(1, int(p.demand.Load())*lanes/cap(p.workers))
		stage(search, lanes, playouts, time.Now().Add(time.Until(deadline)/time.Duration(stages*crowd)))
	}
}

// acquire waits for one worker, and takes all that are idle if nobody else wants one.
func (p *Pool) acquire(ctx context.Context) (workers int) {
	select {
	case p.workers <- struct{}{}:
	case <-ctx.Done():
		return 0
	}
	for workers = 1; p.demand.Load() == 1; workers++ {
		select {
		case p.workers <- struct{}{}:
		default:
			return workers
		}
	}
	return workers
}

// release frees workers. On a crowded server they rest first.
func (p *Pool) release(workers int, acquired time.Time) {
	free := func() {
		for range workers {
			<-p.workers
		}
	}
	if p.crowded() {
		time.AfterFunc(time.Since(acquired), free)
	} else {
		free()
	}
}

// stage samples on every lane until time or playouts run out. A lane's panic is
// passed on to the caller, who can recover it.
func stage(search *bot.Search, lanes, playouts int, end time.Time) {
	var running sync.WaitGroup
	panics := make(chan func(), lanes)
	for lane := range lanes {
		running.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					panics <- func() { panic(cause) }
				}
			}()
			for left := playouts; left > 0 && time.Now().Before(end); {
				left -= search.Sample(lane)
				runtime.Gosched() // whatever else is ready goes first
			}
		})
	}
	running.Wait()
	if len(panics) > 0 {
		(<-panics)()
	}
	search.Narrow()
}
