package policy

import (
	"slices"

	"president/engine"
	"president/engine/bot/internal/network"
	"president/engine/bot/internal/sight"
)

// Products are rounded with float32() before they are added, so that no machine fuses
// the two steps and one seed gives one result everywhere.

// byTrait is a number for each trait.
type byTrait [traits]float32

func (a *byTrait) dot(b *byTrait) (sum float32) {
	for t := range a {
		sum += float32(a[t] * b[t])
	}
	return sum
}

func (a *byTrait) add(b *byTrait, times float32) {
	for t := range a {
		a[t] += float32(b[t] * times)
	}
}

// Habits is what one player's moves have shown. The zero Habits is a stranger's.
type Habits struct {
	lean    byTrait         // in nats
	settled [traits]byTrait // how far the lean's covariance has fallen from a stranger's
	mastery float32         // how much likelier the moves are from the best policy, or 0 before any
}

// doubt is the variance of a stranger's lean.
func doubt(t trait) float32 {
	switch {
	case t < passesRich:
		return 6
	case t < isExpected:
		return 2
	}
	return 0.05
}

// How habits are fitted.
const (
	memory     = 0.998 // the share of what is settled that outlasts a move
	mostLean   = 16    // nats
	rareMaster = 0.01  // the odds that a stranger plays like the best policy
	sureEnough = 1e4   // the longest odds either way, so that they can turn
	whim       = 0.03  // the chance left to any move
)

// Player is how someone with these habits is expected to play.
func (h *Habits) Player(best, usual *Policy) Player {
	if h.mastery > 1 {
		return Player{Policy: best}
	}
	return h.ordinary(usual)
}

func (h *Habits) ordinary(usual *Policy) Player {
	p := Player{Policy: usual}
	for t, lean := range h.lean {
		p.Lean[t] = int16(lean * network.Unit)
	}
	return p
}

// Watch learns from one choice among legal moves.
func (h *Habits) Watch(m *Mind, best, usual *Policy, s *sight.Sight, legal []engine.Play, chosen int) {
	player := h.ordinary(usual)
	masterly := m.Chances(&Player{Policy: best}, s, legal)[chosen]
	ordinary := m.Chances(&player, s, legal)[chosen]
	if h.mastery == 0 {
		h.mastery = rareMaster
	}
	h.mastery = max(1/sureEnough, min(h.mastery*(masterly+whim)/(ordinary+whim), sureEnough))
	h.fit(m.choiceOf(usual, s, legal), chosen)
}

// A choice is the legal moves, with the usual policy's score of each and how much of each trait it has.
type choice struct {
	scores []int
	moves  []byTrait
}

func (m *Mind) choiceOf(usual *Policy, s *sight.Sight, legal []engine.Play) choice {
	c := choice{slices.Clone(m.Scores(&Player{Policy: usual}, s, legal)), make([]byTrait, len(legal))}
	top, plain := slices.Max(c.scores), false
	for i, play := range legal {
		var of measures
		of.measure(s, play, top-c.scores[i], &plain)
		for t, amount := range of {
			c.moves[i][t] = float32(amount) / network.Unit
		}
	}
	return c
}

// under is the chance of each move under a lean, and how its traits differ from those to be expected.
func (c choice) under(lean *byTrait) (chances []float32, unusual []byTrait) {
	scores, unusual := slices.Clone(c.scores), slices.Clone(c.moves)
	for i := range scores {
		scores[i] += int(lean.dot(&c.moves[i]) * network.Unit)
	}
	chances = network.Chances(nil, scores)
	var expected byTrait
	for i, chance := range chances {
		expected.add(&c.moves[i], chance)
	}
	for i := range unusual {
		unusual[i].add(&expected, -1)
	}
	return chances, unusual
}

// doubted is a direction times the lean's covariance.
func (h *Habits) doubted(way *byTrait) (product byTrait) {
	for t := range product {
		product[t] = float32(doubt(trait(t))*way[t]) - h.settled[t].dot(way)
	}
	return product
}

// fit is a step of a Kalman filter. The lean moves towards the move made, as far as it is in
// doubt, and is then more settled.
func (h *Habits) fit(c choice, chosen int) {
	chances, unusual := c.under(&h.lean)
	pull := unusual[chosen]
	step := h.doubted(&pull)

	// A step makes the move likelier, and so weakens the pull. Halving finds the share of it at which they balance.
	from, share := h.lean, float32(0.5)
	for by := share / 2; by > 0.001; by /= 2 {
		h.lean = from
		h.lean.add(&step, share)
		if chances, unusual = c.under(&h.lean); step.dot(&unusual[chosen]) > share*step.dot(&pull) {
			share += by
		} else {
			share -= by
		}
	}
	for t, lean := range h.lean {
		h.lean[t] = max(-mostLean, min(lean, mostLean))
	}
	h.lean[isExpected] = max(-0.9, min(h.lean[isExpected], 1))

	for i, chance := range chances {
		gain := h.doubted(&unusual[i])
		weight := chance / (1 + float32(chance*gain.dot(&unusual[i])))
		for t := range h.settled {
			h.settled[t].add(&gain, gain[t]*weight)
		}
	}
	for t := range h.settled {
		h.settled[t].add(&h.settled[t], memory-1)
	}
}
