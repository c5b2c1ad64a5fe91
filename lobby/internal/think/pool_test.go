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
		pool, differs := newPool(3, 300), false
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
		pool, start := newPool(1, bot.Playouts), time.Now()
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
		if askers.Wait(); time.Since(start) != budget {
			t.Errorf("the answers came after %v", time.Since(start))
		}
	})
}

func TestAWorkerRestsOnlyInACrowd(t *testing.T) {
	const worked = 10 * time.Millisecond
	for demand, want := range map[int32]time.Duration{1: 0, 2: restFactor * worked} {
		synctest.Test(t, func(t *testing.T) {
			pool, start := newPool(1, bot.Playouts), time.Now()
			pool.demand.Store(demand)
			pool.dismiss(pool.hire(t.Context()), start.Add(-worked))
			if pool.hire(t.Context()); time.Since(start) != want {
				t.Errorf("with %d decisions the worker rested for %v, want %v", demand, time.Since(start), want)
			}
		})
	}
}
