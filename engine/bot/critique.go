package bot

import (
	"math"
	"math/rand/v2"

	"president/engine"
)

// Two moves are compared on this many walks of this many worlds. A walk's worlds
// resemble each other, so the error is measured between whole walks.
const (
	trialWalks    = 48
	worldsPerWalk = 50
)

// A move is a mistake if the expert's gains clearGain places on average, even
// when clearErrors standard errors are taken off.
const (
	clearGain   = 0.15
	clearErrors = 3
)

// Critique is the expert's opinion of a move that was made. It searches as
// [Advise] does. If it prefers another move, it tries just those two on fresh
// worlds, since the winner of a search is flattered by the worlds that it won on.
//
// The caller sets the pace, by calling Step until Done.
type Critique struct {
	search *Search
	played candidate
	rng    *rand.Rand
	budget int       // playouts left for the search
	goal   int       // what is left of the budget when this stage ends
	gains  []float64 // of the expert's move, in places, by walk
}

// NewCritique starts to judge a legal play from the view that its player had.
func NewCritique(view engine.View, played engine.Play, rng *rand.Rand, playouts int) *Critique {
	c := &Critique{search: NewSearch(view, 1, rng), played: candidate{play: played, cards: view.Cards(played)}, rng: rng, budget: playouts}
	c.startStage()
	return c
}

func (c *Critique) startStage() { c.goal = c.budget - c.budget/max(1, c.search.Stages()) }

// Done reports whether the verdict is in.
func (c *Critique) Done() bool {
	return c.search.Stages() == 0 && (c.agrees() || len(c.gains) == trialWalks)
}

func (c *Critique) agrees() bool {
	best := c.search.candidates[0].play
	return best == c.played.play || !usesSuits(c.search.sight.rules) && best.Hand() == c.played.play.Hand()
}

// Step does a little of the work, and returns how many playouts that was.
func (c *Critique) Step() int {
	if c.search.Stages() == 0 {
		c.gains = append(c.gains, c.walk())
		return 2 * worldsPerWalk
	}
	playouts := c.search.Sample(0)
	if c.budget -= playouts; c.budget <= c.goal {
		c.search.Narrow()
		c.startStage()
	}
	return playouts
}

// walk is the mean gain of the expert's move on a new walk. Its unit is the mean
// step between the prizes of two places.
func (c *Critique) walk() float64 {
	s := c.search
	sampler := newSampler(&s.view, s.rivals, c.rng)
	var p playout
	gain := 0
	for range worldsPerWalk {
		w := sampler.next(stride)
		gain += s.prizes[s.try(&p, w, s.candidates[0])] - s.prizes[s.try(&p, w, c.played)]
	}
	last := len(s.prizes) - 1
	return float64(gain*last) / float64(worldsPerWalk*(s.prizes[0]-s.prizes[last]))
}

// Better is the expert's move, if it is clearly better. The critique must be done.
func (c *Critique) Better() (Advice, bool) {
	if c.agrees() || leastMean(c.gains) < clearGain {
		return Advice{}, false
	}
	return c.search.Advice(), true
}

// leastMean is the lowest mean that independent samples leave believable.
func leastMean(samples []float64) float64 {
	n := float64(len(samples))
	var mean, squares float64
	for _, x := range samples {
		mean += x / n
	}
	for _, x := range samples {
		squares += (x - mean) * (x - mean)
	}
	return mean - clearErrors*math.Sqrt(squares/(n-1)/n)
}
