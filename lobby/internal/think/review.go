package think

import (
	"context"

	"president/engine/bot"
	"president/engine/message"
	"president/table"
)

// ErrNewerReview ends a review whose player has started another.
var ErrNewerReview = message.New("refusal.newer-review")

// Review is one player's claim on the pool's spare time.
type Review struct {
	pool   *Pool
	player table.PlayerID
	stop   context.CancelCauseFunc
}

// StartReview ends any other review of the player's. The new one lasts as long as
// the context that it returns, and must be closed.
func (p *Pool) StartReview(ctx context.Context, player table.PlayerID) (context.Context, *Review) {
	ctx, stop := context.WithCancelCause(ctx)
	r := &Review{p, player, stop}
	p.mu.Lock()
	defer p.mu.Unlock()
	if older := p.reviews[player]; older != nil {
		older.stop(ErrNewerReview)
	}
	p.reviews[player] = r
	return ctx, r
}

// Close ends the review.
func (r *Review) Close() {
	r.stop(nil)
	r.pool.mu.Lock()
	defer r.pool.mu.Unlock()
	if r.pool.reviews[r.player] == r {
		delete(r.pool.reviews, r.player)
	}
}

// judge finishes a critique, unless ctx ends first. A busy pool makes it slower
// and never less thorough.
func (p *Pool) judge(ctx context.Context, critique *bot.Critique) error {
	for ctx.Err() == nil && !critique.Done() {
		p.runStint(ctx, critique)
	}
	return context.Cause(ctx)
}

// runStint gives a critique a worker for one stint. Only one review at a time has or
// awaits a worker, so however many there are, a decision waits for one stint at most.
func (p *Pool) runStint(ctx context.Context, critique *bot.Critique) {
	for _, tokens := range []chan struct{}{p.reviewer, p.workers} {
		select {
		case tokens <- struct{}{}:
			defer func() { <-tokens }()
		case <-ctx.Done():
			return
		}
	}
	work(critique)
}
