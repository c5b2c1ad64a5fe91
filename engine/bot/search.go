package bot

import (
	"math/bits"
	"math/rand/v2"
	"sync"

	"president/engine"
	"president/engine/bot/internal/policy"
	"president/engine/bot/internal/sight"
)

// walks is how many samplers take turns on a lane, as one can get stuck on one story.
const walks = 5

// Search is the expert's thinking about one decision. It runs in stages: in each,
// the candidates are played out on the same sampled worlds, and then the worse
// half is dropped. The caller sets the pace:
//
//	for s.Stages() > 0 {
//		for ... { s.Sample(lane) }
//		s.Narrow()
//	}
//
// Different lanes may be sampled at once, and nothing else may.
type Search struct {
	view       engine.View
	sight      sight.Sight
	players    []policy.Player // by seat
	rivals     func() []rival  // read when a world is first wanted
	prizes     []int           // by place
	endgame    *endgame
	candidates []candidate
	lanes      []lane
}

type lane struct {
	rng      *rand.Rand
	mind     *policy.Mind
	samplers []*sampler
	scores   []int // by candidate, in this stage
	worlds   int
}

// newSearch starts to think for a view that has a move or a gift to make, among strangers.
func newSearch(view engine.View, lanes int, rng *rand.Rand) *Search {
	return NewSearchAmong(nil, view, lanes, rng)
}

// NewSearchAmong is [newSearch] among players with these habits, by seat.
func NewSearchAmong(habits []Habits, view engine.View, lanes int, rng *rand.Rand) *Search {
	s := &Search{view: view, lanes: make([]lane, lanes), prizes: policy.Prizes(&view.Rules)}
	s.sight, s.players = sight.Of(&s.view), cast(&s.view, habits)
	if view.Give > 0 {
		s.candidates = giftCandidates(&s.view, &s.sight)
	} else {
		s.endgame = endgameOf(&s.view, &s.sight)
		s.candidates = s.moveCandidates()
	}
	s.rivals = sync.OnceValue(func() []rival { return rivalsOf(&s.view, s.players) })
	for i := range s.lanes {
		s.lanes[i] = lane{rng: rand.New(rand.NewPCG(rng.Uint64(), rng.Uint64())), mind: new(policy.Mind), scores: make([]int, len(s.candidates))}
	}
	return s
}

// Stages is how many stages are left. With none, the search has its answer.
func (s *Search) Stages() int { return bits.Len(uint(len(s.candidates) - 1)) }

// Sample plays every candidate out on one more world, and returns how many playouts that was.
func (s *Search) Sample(lane int) int {
	l := &s.lanes[lane]
	if len(l.samplers) < walks {
		l.samplers = append(l.samplers, newSampler(&s.view, s.rivals(), l.mind, l.rng))
	}
	w, luck := l.samplers[l.worlds%len(l.samplers)].next(), l.rng.Uint64()
	for i, c := range s.candidates {
		l.scores[i] += s.try(l.mind, w, c, luck)
	}
	l.worlds++
	return len(s.candidates)
}

// try is the prize that a candidate earns in a world. With the same luck, rivals who
// meet the same choices make the same moves.
func (s *Search) try(mind *policy.Mind, w world, c candidate, luck uint64) int {
	view := &s.view
	if view.Give > 0 {
		w.exchange(view, c.cards)
	}
	p := policy.NewPlayout(w.position(view), &s.sight)
	if view.Give == 0 {
		p.ApplyWith(view.Seat, c.play, c.with)
	}
	return s.prizes[mind.Finish(&p, s.players, view.Seat, policy.Luck(luck))]
}

// Narrow ends a stage, and drops the worse half of the candidates.
func (s *Search) Narrow() {
	for i := range s.lanes {
		l := &s.lanes[i]
		for c := range s.candidates {
			s.candidates[c].score += l.scores[c]
		}
		clear(l.scores)
	}
	rank(s.candidates)
	s.candidates = s.candidates[:(len(s.candidates)+1)/2]
}
