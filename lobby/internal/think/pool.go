// Package think runs the expert's searches for a whole server in one bounded pool.
package think

import (
	"context"
	"math/rand/v2"
	"runtime"
	"sync"
	"time"

	"president/engine"
	"president/engine/bot"
	"president/table"
)

// patience is how long a decision may take, waiting for a worker included. Only an
// overloaded server comes near it.
const patience = 2 * time.Second

// Pool is safe for concurrent use.
type Pool struct {
	workers chan struct{} // a token for each that is busy

	reviewer chan struct{} // a token for the review whose turn it is
	mu       sync.Mutex
	reviews  map[table.PlayerID]*Review
	kept     []*Opinions // the last asked for first
}

// Workers is one for every core but one, which stays free for key presses. The cores are
// counted as the program starts, before a server gives itself more threads than that.
var Workers = max(1, runtime.GOMAXPROCS(0)-1)

// NewPool runs so many searches at once.
func NewPool(workers int) *Pool {
	return &Pool{workers: make(chan struct{}, workers), reviewer: make(chan struct{}, 1), reviews: map[table.PlayerID]*Review{}}
}

// Advise is the expert's choice for a view that has one to make, which is the same on any
// machine. If the search cannot be finished in time, it is the best so far.
func (p *Pool) Advise(ctx context.Context, habits []bot.Habits, view engine.View, rng *rand.Rand) (_ bot.Advice, finished bool) {
	search := bot.NewSearch(habits, view, rng, bot.TablePlayouts(&view.Rules))
	if !search.Done() {
		p.run(ctx, search)
	}
	return search.Advice(), search.Done()
}

func (p *Pool) run(ctx context.Context, search *bot.Search) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	select {
	case p.workers <- struct{}{}:
		defer func() { <-p.workers }()
	case <-ctx.Done():
	}
	for ctx.Err() == nil && !search.Done() {
		work(search)
	}
}

// stint is how many playouts are made at a stretch: about a millisecond's worth where they are slow.
const stint = 50

// A task is a search or a critique.
type task interface {
	Step() (playouts int)
	Done() bool
}

// work does a stint, and then lets whatever else is ready go first.
func work(t task) {
	for left := stint; left > 0 && !t.Done(); {
		left -= t.Step()
	}
	runtime.Gosched()
}
