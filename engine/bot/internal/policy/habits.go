package policy

import (
	"president/engine"
	"president/engine/bot/internal/network"
	"president/engine/bot/internal/sight"
)

// Products are rounded with float32() before they are added, so that no machine fuses
// the two steps and one seed gives one result everywhere.

// Habits is what one player's moves have shown. The zero Habits is a stranger's.
type Habits struct {
	lean     [traits]float32 // in nats
	evidence [traits]float32 // how much the moves so far could tell of each
	mastery  float32         // how much likelier they are from the best policy, or 0 before any
}

// How habits are fitted.
const (
	doubt      = 1.5   // the evidence that a stranger's lean counts as
	memory     = 0.995 // the share of the evidence that outlasts a move
	mostLean   = 4     // nats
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
	for t, nats := range h.lean {
		p.Lean[t] = int16(nats * network.Unit)
	}
	return p
}

// Watch learns from one choice among legal moves. Each lean takes a step of Newton's
// method towards the value that makes the choices so far likeliest.
func (h *Habits) Watch(m *Mind, best, usual *Policy, s *sight.Sight, legal []engine.Play, chosen int) {
	player := h.ordinary(usual)
	masterly := m.Chances(&Player{Policy: best}, s, legal)[chosen]
	chances := m.Chances(&player, s, legal)
	if h.mastery == 0 {
		h.mastery = rareMaster
	}
	h.mastery = max(1/sureEnough, min(h.mastery*(masterly+whim)/(chances[chosen]+whim), sureEnough))

	var made measures
	var mean, square [traits]float32
	scores, plain := m.Scores(&Player{Policy: usual}, s, legal), false
	top := scores[Top(scores)]
	for i, play := range legal {
		var of measures
		if of.measure(s, play, top-scores[i], &plain); i == chosen {
			made = of
		}
		for t, amount := range of {
			x := float32(amount) / network.Unit
			mean[t] += float32(chances[i] * x)
			square[t] += float32(chances[i] * x * x)
		}
	}
	for t := range traits {
		surprise := float32(float32(made[t])/network.Unit) - mean[t]
		// A surprise counts as evidence too, so that one odd move cannot throw the fit.
		spread := square[t] - float32(mean[t]*mean[t]) + float32(surprise*surprise)
		h.evidence[t] = float32(h.evidence[t]*memory) + float32(spread/2)
		h.lean[t] = max(-mostLean, min(h.lean[t]+surprise/(doubt+h.evidence[t]), mostLean))
	}
	h.lean[isExpected] = max(-0.9, min(h.lean[isExpected], 1))
}
