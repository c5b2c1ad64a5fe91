package bot

import (
	"math"
	"math/rand/v2"

	"president/engine"
	"president/engine/bot/internal/policy"
)

// Two moves are compared on walks of so many worlds, until the verdict is clear or the
// walks run out. A walk's worlds resemble each other, so the error is measured between
// whole walks.
const (
	leastWalks    = 10
	mostWalks     = 32
	worldsPerWalk = 32
)

// A move is a mistake if the expert's gains clearGain places on average, even
// when clearErrors standard errors are taken off.
const (
	clearGain   = 0.12
	clearErrors = 2.5
)

// Critique is the expert's opinion of a move or a gift that was made. It searches as
// [Advise] does. If it prefers another, it tries just those two on fresh worlds, since
// the winner of a search is flattered by the worlds that it won on. Last it tries some
// other options, to see how much was at stake.
//
// The caller sets the pace, by calling Step until Done.
type Critique struct {
	search *Search
	played candidate
	forced bool // the move played wins by force
	gains  gains
	scales *scales // once the two are compared
}

// Opinion is what a critique comes to.
type Opinion struct {
	Best   Advice  // the cards that were played, if the expert has none better
	Loss   float64 // how many places worse those are on average, and never under 0
	Stake  float64 // how many places another choice than the expert's loses on average, and at least Loss
	Marked bool    // the loss is large, and no accident of the sample
}

// NewCritique starts to judge a legal play, and the cards that went with it, from the view that its player had.
func NewCritique(view engine.View, played engine.Play, with engine.Cards, rng *rand.Rand, playouts int) *Critique {
	c := newCritique(view, candidate{play: played, cards: view.Cards(played), with: view.Move(view.Cards(played), with).With()}, rng, playouts)
	c.forced = c.search.endgame.wins(c.played)
	return c
}

// NewGiftCritique starts to judge a gift in the swap, from the view that its giver had.
func NewGiftCritique(view engine.View, gift engine.Cards, rng *rand.Rand, playouts int) *Critique {
	return newCritique(view, candidate{cards: gift}, rng, playouts)
}

func newCritique(view engine.View, played candidate, rng *rand.Rand, playouts int) *Critique {
	return &Critique{search: NewSearch(nil, view, rng, playouts), played: played}
}

// Done reports whether the verdict is in.
func (c *Critique) Done() bool { return c.scales != nil && c.scales.done() }

func (c *Critique) compared() bool { return c.search.Done() && (c.agrees() || c.gains.enough()) }

func (c *Critique) agrees() bool { return c.forced || c.search.alike(c.search.candidates[0], c.played) }

// Step does a little of the work, and returns how many playouts that was.
func (c *Critique) Step() int {
	switch {
	case c.scales != nil:
		return c.scales.sample(c.search)
	case c.compared():
		c.scales = c.search.newScales()
		return 0
	case c.search.Done():
		c.gains = append(c.gains, c.walk())
		return 2 * worldsPerWalk
	}
	return c.search.Step()
}

// walk is the mean gain of the expert's move on a new walk, in places.
func (c *Critique) walk() float64 {
	s := c.search
	sampler, gain := s.newWalk(), 0
	for range worldsPerWalk {
		w, luck := sampler.next(), s.rng.Uint64()
		gain += s.try(w, s.candidates[0], luck) - s.try(w, c.played, luck)
	}
	return float64(gain) / (worldsPerWalk * policy.Place)
}

// Opinion is the verdict. The critique must be done.
func (c *Critique) Opinion() Opinion {
	if !c.agrees() {
		if mean, margin := c.gains.interval(); mean > 0 {
			best := c.search.Advice()
			if len(best.With) > 0 && c.search.candidates[0].play.Hand() == c.played.play.Hand() {
				best.Reason = "reason.gift" // the play was right
			}
			return Opinion{Best: best, Loss: mean, Stake: max(mean, c.scales.stake()), Marked: mean-margin >= clearGain}
		}
	}
	return Opinion{Best: c.search.advice(c.played), Stake: c.scales.stake()}
}

// Better is the expert's move, if it is clearly better. The critique must be done.
func (c *Critique) Better() (Advice, bool) {
	if opinion := c.Opinion(); opinion.Marked {
		return opinion.Best, true
	}
	return Advice{}, false
}

// gains is what the expert's move gained on each walk.
type gains []float64

// interval is the mean, and how far from it the truth may believably lie.
func (g gains) interval() (mean, margin float64) {
	n := float64(len(g))
	var squares float64
	for _, x := range g {
		mean += x / n
	}
	for _, x := range g {
		squares += float64((x - mean) * (x - mean))
	}
	return mean, float64(clearErrors * math.Sqrt(squares/(n-1)/n))
}

// enough reports whether more walks are unlikely to change the verdict.
func (g gains) enough() bool {
	if len(g) < leastWalks {
		return false
	}
	mean, margin := g.interval()
	return len(g) == mostWalks || mean < clearGain || mean-margin >= clearGain
}
