package policy

import (
	"president/engine"
	"president/engine/bot/internal/network"
	"president/engine/bot/internal/sight"
)

// Products are rounded with float32() before they are added, so that no machine fuses
// the two steps and one seed gives one result everywhere.

// A habit is a [trait], or past those a hidden unit of the usual policy. The units stand for
// whatever that has found to matter, such as a high card with a rival nearly out.
const habits = int(traits) + network.Width

// byHabit is a number for each habit.
type byHabit [habits]float32

// Habits is what one player's moves have shown. The zero Habits is a stranger's.
type Habits struct {
	lean     byHabit // in nats
	evidence byHabit // how much the moves so far could tell of each
	mastery  float32 // how much likelier they are from the best policy, or 0 before any
}

// doubt is the evidence that a stranger's lean counts as.
func doubt(habit int) float32 {
	switch {
	case habit < int(isExpected):
		return 0.3
	case habit == int(isExpected):
		return 10
	}
	return 0.8
}

// How habits are fitted.
const (
	caution    = 0.15  // against a step in many habits at once, which would overshoot
	memory     = 0.995 // the share of the evidence that outlasts a move
	mostLean   = 8     // nats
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
	var lean Lean
	var more network.Units
	for t := range lean {
		lean[t] = int16(h.lean[t] * network.Unit)
	}
	for u := range more {
		more[u] = int16(h.lean[len(lean)+u] * network.Unit)
	}
	return Player{&Policy{usual.net.Leaning(more), usual.rules}, lean}
}

// Watch learns from one choice among legal moves.
func (h *Habits) Watch(m *Mind, best, usual *Policy, s *sight.Sight, legal []engine.Play, chosen int) {
	player := h.ordinary(usual)
	masterly := m.Chances(&Player{Policy: best}, s, legal)[chosen]
	chances := m.Chances(&player, s, legal)
	if h.mastery == 0 {
		h.mastery = rareMaster
	}
	h.mastery = max(1/sureEnough, min(h.mastery*(masterly+whim)/(chances[chosen]+whim), sureEnough))
	h.fit(m.shows(player.Policy, s, legal), chances, chosen)
}

// shows is how much of each habit each legal move has.
func (m *Mind) shows(p *Policy, s *sight.Sight, legal []engine.Play) []byHabit {
	moves := make([]byHabit, len(legal))
	scores, plain := m.Scores(&Player{Policy: p}, s, legal), false
	top := scores[Top(scores)]
	for i, play := range legal {
		var of measures
		of.measure(s, play, top-scores[i], &plain)
		for t, amount := range of {
			moves[i][t] = float32(amount) / network.Unit
		}
		for u, amount := range m.Firing(p, play) {
			moves[i][len(of)+u] = float32(max(amount, 0)) / network.Unit
		}
	}
	return moves
}

// fit takes a step of Newton's method for each habit, towards the lean that makes the
// choices so far likeliest.
func (h *Habits) fit(moves []byHabit, chances []float32, chosen int) {
	var step byHabit
	shifts := make([]float32, len(moves)) // of each move's score, against the mean
	for habit := range habits {
		var mean, spread float32
		for i := range moves {
			mean += float32(chances[i] * moves[i][habit])
		}
		for i := range moves {
			off := moves[i][habit] - mean
			spread += float32(chances[i] * off * off)
		}
		h.evidence[habit] = float32(h.evidence[habit]*memory) + spread
		step[habit] = (moves[chosen][habit] - mean) / (doubt(habit) + h.evidence[habit])
		for i := range moves {
			shifts[i] += float32(step[habit] * (moves[i][habit] - mean))
		}
	}
	gain := shifts[chosen]
	if gain <= 0 {
		return
	}

	// A surprise holds the step back too, so that one odd move cannot throw the fit.
	spread := float32(gain * gain)
	for i, shift := range shifts {
		spread += float32(chances[i] * shift * shift)
	}
	share := gain / (gain + float32(caution*spread))
	for habit := range habits {
		h.lean[habit] = max(-mostLean, min(h.lean[habit]+float32(share*step[habit]), mostLean))
	}
	h.lean[isExpected] = max(-0.9, min(h.lean[isExpected], 1))
}
