package think

import (
	"context"
	"errors"
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"president/engine"
	"president/engine/bot"
	"president/engine/bot/review"
)

func TestAnOpinionIsWorkedOutOnceForAllWhoAsk(t *testing.T) {
	round := engine.Deal(engine.DefaultRules(), false, seeded(1))
	err := round.Play(round.Turn(), round.View(round.Turn()).Smallest())
	rec := round.Record(make([]string, 4))
	decisions, walkErr := review.Decisions(rec)
	if err := errors.Join(err, walkErr); err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		pool, opinions := fullPool(), make(chan bot.Opinion, 3)
		ask := func(patience time.Duration, want error) {
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()
			opinion, err := pool.Opinion(ctx, pool.OpinionsOn(rec), decisions[0])
			if !errors.Is(err, want) {
				t.Errorf("error: %v, want %v", err, want)
			}
			opinions <- opinion
		}
		go ask(time.Second, context.DeadlineExceeded) // the next takes over from one who gives up
		synctest.Wait()
		go ask(time.Hour, nil)
		<-opinions
		<-pool.workers
		first := <-opinions

		pool.workers <- struct{}{} // with no worker, only a kept opinion can come
		rec.Players = []string{"ana", "bo", "cy", "(erased)"}
		ask(time.Hour, nil)
		if again := <-opinions; len(first.Best.Cards) == 0 || !reflect.DeepEqual(again, first) {
			t.Errorf("first %+v, then %+v", first, again)
		}
	})
}

func TestOnlyTheRoundsLastAskedForAreKept(t *testing.T) {
	pool, rng := fullPool(), seeded(1)
	deal := func() engine.Record { return engine.Deal(engine.DefaultRules(), false, rng).Record(nil) }
	watched, forgotten := deal(), deal()
	kept, lost := pool.OpinionsOn(watched), pool.OpinionsOn(forgotten)
	for range keptRounds {
		if pool.OpinionsOn(deal()); pool.OpinionsOn(watched) != kept {
			t.Fatal("a round in use was dropped")
		}
	}
	if len(pool.kept) != keptRounds || pool.OpinionsOn(forgotten) == lost {
		t.Errorf("%d rounds are kept, the oldest among them", len(pool.kept))
	}
}
