package think

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"president/engine"
	"president/engine/bot"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func firstLead(seed uint64) engine.View {
	round := engine.Deal(engine.DefaultRules(), false, seeded(seed))
	return round.View(round.Turn())
}

// On the fake clock thinking takes no time, so the pool stops at its count of playouts.
func TestAnIdlePoolSearches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, differs := newPool(3, 150), false
		for seed := range uint64(10) {
			view := firstLead(seed)
			differs = differs || !slices.Equal(pool.Advise(t.Context(), nil, view, seeded(1)).Cards, bot.Advise(view, seeded(1), 0).Cards)
		}
		if !differs || len(pool.workers) != 0 {
			t.Errorf("ever differed from the policy: %v; workers still busy: %d", differs, len(pool.workers))
		}
	})
}

func TestAFullPoolAnswersByThePolicyWithinTheBudget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, start := newPool(1, bot.TablePlayouts), time.Now()
		pool.workers <- struct{}{}
		var askers sync.WaitGroup
		for seed := range uint64(50) {
			askers.Go(func() {
				view := firstLead(seed)
				if got, want := pool.Advise(t.Context(), nil, view, seeded(1)).Cards, bot.Advise(view, seeded(1), 0).Cards; !slices.Equal(got, want) {
					t.Errorf("advised %s, want %s", got, want)
				}
			})
		}
		if askers.Wait(); time.Since(start) != budget || !pool.crowded() {
			t.Errorf("the answers came after %v; crowded: %v", time.Since(start), pool.crowded())
		}
	})
}

func TestAWorkerRestsOnlyInACrowd(t *testing.T) {
	const worked = 10 * time.Millisecond
	for ago, want := range map[time.Duration]time.Duration{0: worked, crowdedFor: 0} {
		synctest.Test(t, func(t *testing.T) {
			pool, start := newPool(1, bot.TablePlayouts), time.Now()
			pool.queued.Store(new(start.Add(-ago)))
			pool.release(pool.acquire(t.Context()), start.Add(-worked))
			if pool.acquire(t.Context()); time.Since(start) != want {
				t.Errorf("%v after a queue the worker rested for %v, want %v", ago, time.Since(start), want)
			}
		})
	}
}

func TestInACrowdOnlyAShortHandWaitsForAWorker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, waited := fullPool(), map[bool]time.Duration{}
		for round := engine.Deal(engine.DefaultRules(), false, seeded(1)); !round.Over(); {
			view, start := round.View(round.Turn()), time.Now()
			pool.queued.Store(&start)
			if err := round.Play(view.Seat, pool.Advise(t.Context(), nil, view, seeded(1)).Cards); err != nil {
				t.Fatal(err)
			}
			waited[len(view.Hand) <= shortHand] += time.Since(start)
		}
		if waited[true] == 0 || waited[false] > 0 {
			t.Errorf("short hands waited for %v, and long ones for %v", waited[true], waited[false])
		}
	})
}
