package bot

import (
	"slices"

	"president/engine/bot/internal/policy"
	"president/engine/bot/internal/sight"
)

// mostOthers is how many of a decision's other options are tried, to learn what is at stake.
const mostOthers = 4

// scales weighs a decision: it plays the expert's choice and some others out on one walk.
type scales struct {
	sampler *sampler
	others  []candidate // each one's score is how far it is behind the expert's
	worlds  int
}

// newScales takes options from across the whole range. The search must be over.
func (s *Search) newScales() *scales {
	var all []candidate
	add := func(c candidate) {
		alike := func(other candidate) bool { return s.alike(c, other) }
		if !alike(s.candidates[0]) && !slices.ContainsFunc(all, alike) {
			all = append(all, c)
		}
	}
	if view := &s.view; view.Give > 0 {
		for _, values := range gifts(s.sight.Hand, view.Give) {
			add(candidate{cards: view.Pick(values)})
		}
	} else {
		for _, play := range sight.Choices(view) {
			for _, way := range s.ways(play, 0) {
				way.score = 0
				add(way)
			}
		}
	}
	w := &scales{sampler: s.newWalk(), others: make([]candidate, min(len(all), mostOthers))}
	for i := range w.others {
		w.others[i] = all[(2*i+1)*len(all)/(2*len(w.others))]
	}
	return w
}

func (w *scales) done() bool { return len(w.others) == 0 || w.worlds == worldsPerWalk }

// sample plays one more world, and returns how many playouts that was.
func (w *scales) sample(s *Search) int {
	world, luck := w.sampler.next(), s.rng.Uint64()
	best := s.try(world, s.candidates[0], luck)
	for i, other := range w.others {
		w.others[i].score += best - s.try(world, other, luck)
	}
	w.worlds++
	return 1 + len(w.others)
}

// stake is how many places the other options lose on average.
func (w *scales) stake() float64 {
	behind := 0
	for _, other := range w.others {
		behind += max(0, other.score)
	}
	return float64(behind) / float64(max(1, len(w.others))*worldsPerWalk*policy.Place)
}
