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

func TestEveryPoolMakesTheSameMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		idle, busy, searched := NewPool(3), fullPool(), false
		time.AfterFunc(patience-time.Millisecond, func() { <-busy.workers })
		var askers sync.WaitGroup
		for seed := range uint64(6) {
			view := firstLead(seed)
			want := bot.Advise(view, seeded(1), bot.TablePlayouts(&view.Rules)).Cards
			searched = searched || !slices.Equal(want, bot.Advise(view, seeded(1), 0).Cards)
			for _, pool := range []*Pool{idle, busy} {
				askers.Go(func() {
					if got, finished := pool.Advise(t.Context(), nil, view, seeded(1)); !finished || !slices.Equal(got.Cards, want) {
						t.Errorf("advised %s, want %s; finished: %v", got.Cards, want, finished)
					}
				})
			}
		}
		if askers.Wait(); !searched || len(idle.workers)+len(busy.workers) != 0 {
			t.Errorf("ever differed from the policy: %v; workers still busy: %d and %d", searched, len(idle.workers), len(busy.workers))
		}
	})
}

func TestAFullPoolAnswersInTimeAndOwnsUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, start := fullPool(), time.Now()
		var askers sync.WaitGroup
		for seed := range uint64(50) {
			askers.Go(func() {
				view := firstLead(seed)
				got, finished := pool.Advise(t.Context(), nil, view, seeded(1))
				want, obvious := bot.Advise(view, seeded(1), 0).Cards, bot.NewSearch(nil, view, seeded(1), 100).Done()
				if !slices.Equal(got.Cards, want) || finished != obvious {
					t.Errorf("advised %s, want %s; finished: %v", got.Cards, want, finished)
				}
			})
		}
		if askers.Wait(); time.Since(start) != patience {
			t.Errorf("the answers came after %v", time.Since(start))
		}
	})
}
