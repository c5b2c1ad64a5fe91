package think

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"president/engine"
	"president/engine/bot"
	"president/table"
)

// firstCritique takes a few stints, and no more, as the move is the expert's own.
func firstCritique() *bot.Critique {
	view := firstLead(1)
	played, _ := view.Rules.PlayOn(engine.Trick{}, bot.Advise(view, seeded(1), 3*stint).Cards)
	return bot.NewCritique(view, played, nil, seeded(1), 3*stint)
}

// judging starts a review of one move, and lets it run until it waits.
func judging(t *testing.T, pool *Pool, player table.PlayerID, critique *bot.Critique) <-chan error {
	outcome := make(chan error, 1)
	go func() {
		ctx, review := pool.StartReview(t.Context(), player)
		defer review.Close()
		outcome <- pool.judge(ctx, critique)
	}()
	synctest.Wait()
	return outcome
}

func fullPool() *Pool {
	pool := NewPool(1)
	pool.workers <- struct{}{}
	return pool
}

func TestAReviewWaitsOutABusyPool(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, critique := fullPool(), firstCritique()
		outcome := judging(t, pool, "ana", critique)
		if <-time.After(time.Hour); len(outcome) > 0 {
			t.Fatal("the review gave up")
		}
		<-pool.workers
		if err := <-outcome; err != nil || !critique.Done() || len(pool.workers) > 0 {
			t.Errorf("error: %v; done: %v; workers still busy: %d", err, critique.Done(), len(pool.workers))
		}
	})
}

func TestADecisionGoesAheadOfReviews(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := fullPool()
		ana, bo := judging(t, pool, "ana", firstCritique()), judging(t, pool, "bo", firstCritique())
		go func() { pool.workers <- struct{}{} }() // as a decision does
		synctest.Wait()

		<-pool.workers
		synctest.Wait()
		if len(ana)+len(bo) > 0 {
			t.Error("a review finished while a decision waited")
		}
		<-pool.workers // the decision's
		if err := errors.Join(<-ana, <-bo); err != nil {
			t.Error(err)
		}
	})
}

func TestANewReviewEndsOnlyThatPlayersOlderOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := fullPool()
		first, other := judging(t, pool, "ana", firstCritique()), judging(t, pool, "bo", firstCritique())
		second, third := judging(t, pool, "ana", firstCritique()), judging(t, pool, "ana", firstCritique())
		for _, older := range []<-chan error{first, second} {
			if err := <-older; !errors.Is(err, ErrNewerReview) {
				t.Errorf("an older review ended with %v", err)
			}
		}
		<-pool.workers
		if err := errors.Join(<-other, <-third); err != nil {
			t.Error(err)
		}
		if synctest.Wait(); len(pool.reviews) > 0 {
			t.Errorf("%d reviews are left behind", len(pool.reviews))
		}
	})
}

func TestAWaitingReviewCanBeCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := fullPool()
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		ctx, review := pool.StartReview(ctx, "ana")
		defer review.Close()
		if err := pool.judge(ctx, firstCritique()); !errors.Is(err, context.DeadlineExceeded) || len(pool.reviewer) > 0 {
			t.Errorf("error: %v; turns still held: %d", err, len(pool.reviewer))
		}
	})
}
