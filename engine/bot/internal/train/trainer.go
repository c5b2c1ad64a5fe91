package main

import (
	"errors"
	"math/rand/v2"
	"sync"

	"president/engine"
	"president/engine/bot"
	"president/engine/bot/internal/network"
	"president/engine/bot/internal/policy"
)

// A course teaches one policy.
type course struct {
	measure string
	batches int
	rounds  int     // for each worker in a batch
	rate    float32 // at the start; it falls evenly to nothing
	round   func(*worker, *policy.Policy, *engine.Rules) error
}

type trainer struct {
	*learner
	eye      policy.Eye
	syllabus *syllabus
	workers  [2]*worker
	report   func(c course, left int, measure float64) error
}

func newTrainer(seed uint64, eye policy.Eye, s *syllabus, report func(course, int, float64) error) *trainer {
	t := &trainer{learner: newLearner(eye, rand.New(rand.NewPCG(seed, 1))), eye: eye, syllabus: s, report: report}
	for i := range t.workers {
		t.workers[i] = &worker{rng: rand.New(rand.NewPCG(seed, uint64(2+i))), gradient: make(gradient, eye.Rows())}
	}
	return t
}

// train reports after every twentieth of a course.
func (t *trainer) train(c course) error {
	for batch := range c.batches {
		family := t.syllabus.family(batch)
		if err := t.playBatch(c, family); err != nil {
			return err
		}
		first := t.workers[0]
		for _, w := range t.workers[1:] {
			for row := range w.gradient {
				first.gradient[row].add(&w.gradient[row])
			}
		}
		t.step(family, first.gradient, c.rate*float32(c.batches-batch)/float32(c.batches))

		if left := c.batches - 1 - batch; left%max(1, c.batches/20) == 0 {
			if err := t.report(c, left, first.progress.take()); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *trainer) playBatch(c course, family policy.Family) error {
	net := network.New(t.weights(family))
	errs := make([]error, len(t.workers))
	var running sync.WaitGroup
	for i, w := range t.workers {
		running.Go(func() {
			clear(w.gradient)
			for r := 0; r < c.rounds && errs[i] == nil; r++ {
				rules := t.syllabus.draw(family, w.rng)
				errs[i] = c.round(w, policy.New(net, t.eye, rules), rules)
			}
		})
	}
	running.Wait()
	return errors.Join(errs...)
}

// A worker plays its share of each batch.
type worker struct {
	rng      *rand.Rand
	mind     policy.Mind
	gradient gradient
	progress mean
}

// deal is a round after its swap. Most are ranked, as in a game.
func (w *worker) deal(rules *engine.Rules) (*engine.Round, error) {
	round := engine.Deal(*rules, w.rng.IntN(6) > 0, w.rng)
	for seat := range engine.Seat(rules.Seats) {
		if round.Giving().Has(seat) {
			if err := round.Give(seat, bot.Regular.Choose(round.View(seat), w.rng)); err != nil {
				return nil, err
			}
		}
	}
	return round, nil
}

type mean struct{ sum, count float64 }

func (m *mean) add(x float64) { m.sum, m.count = m.sum+x, m.count+1 }

// take is the mean so far, and starts a new one.
func (m *mean) take() float64 {
	defer func() { *m = mean{} }()
	return m.sum / m.count
}
