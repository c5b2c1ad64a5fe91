package think

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"president/engine"
	"president/engine/bot"
)

// crowd is tables at which one expert meets three regular bots, all asking one pool.
type crowd struct {
	pool          *Pool
	rules         engine.Rules
	pause         time.Duration // between a table's choices, on average
	places, asked atomic.Int64
}

const crowdTables, crowdRounds = 160, 10

// BenchmarkCrowd reports the expert's mean place when the pool gets 200 choices a second.
func BenchmarkCrowd(b *testing.B) {
	for _, line := range []string{"proletario", "classic"} {
		b.Run(line, func(b *testing.B) {
			rules, err := engine.ParseRules(line)
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				c := crowd{pool: NewPool(), rules: rules, pause: crowdTables * time.Second / 200}
				var tables sync.WaitGroup
				var mean atomic.Int64 // the time that a table takes
				for table := range crowdTables {
					tables.Go(func() {
						start := time.Now()
						if err := c.playGame(b, table); err != nil {
							b.Error(err)
						}
						mean.Add(int64(time.Since(start) / crowdTables))
					})
				}
				tables.Wait()
				b.ReportMetric(float64(c.places.Load())/(crowdTables*crowdRounds), "mean-place")
				b.ReportMetric(float64(c.asked.Load())/time.Duration(mean.Load()).Seconds(), "choices/s")
			}
		})
	}
}

func (c *crowd) playGame(b *testing.B, table int) error {
	deals, rng := seeded(uint64(table/c.rules.Seats)), seeded(uint64(1000+table))
	expert := engine.Seat(table % c.rules.Seats)
	for number := range crowdRounds {
		round := engine.Deal(c.rules, number > 0, deals)
		for !round.Over() {
			seat, move := round.Turn(), round.Play
			for giver := range engine.Seat(c.rules.Seats) {
				if round.Giving().Has(giver) {
					seat, move = giver, round.Give
				}
			}
			view := round.View(seat)
			cards := bot.Regular.Choose(view, rng)
			if seat == expert && len(view.Legal) != 1 {
				cards = c.ask(b, view, rng)
			}
			if err := move(seat, cards); err != nil {
				return fmt.Errorf("table %d: %w", table, err)
			}
		}
		c.places.Add(int64(round.Place(expert)) + 1)
		expert = c.rules.SeatOf(round.Place(expert))
	}
	return nil
}

func (c *crowd) ask(b *testing.B, view engine.View, rng *rand.Rand) engine.Cards {
	<-time.After(time.Duration(rng.ExpFloat64() * float64(c.pause)))
	c.asked.Add(1)
	return c.pool.Advise(b.Context(), nil, view, rng).Cards
}
