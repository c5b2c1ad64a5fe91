package bot

import (
	"math/bits"
	"math/rand/v2"

	"president/engine"
	"president/engine/bot/internal/policy"
	"president/engine/bot/internal/sight"
)

// Several samplers take turns, as one can get stuck on one story.
const fewestWalks, playoutsPerWalk = 8, 150

// Search is the expert's thinking about one decision. It runs in stages: in each,
// the candidates are played out on the same sampled worlds, and then the worse
// half is dropped. The caller sets the pace, by calling Step until Done, and the
// answer does not depend on that pace.
type Search struct {
	view       engine.View
	sight      sight.Sight
	players    []policy.Player // by seat
	prizes     []int           // by place
	endgame    *endgame
	candidates []candidate

	rng    *rand.Rand
	budget int // playouts left
	walks  int
	goal   int // what is left of the budget when this stage ends

	// These are made when a world is first wanted.
	rivals   []rival
	mind     *policy.Mind
	samplers []*sampler
	worlds   int
}

// NewSearch starts to think for a view that has a move or a gift to make, among players with
// these habits by seat, or with none among strangers. With no playouts, the policy decides.
func NewSearch(habits []Habits, view engine.View, rng *rand.Rand, playouts int) *Search {
	s := &Search{view: view, prizes: policy.Prizes(&view.Rules), rng: rand.New(rand.NewPCG(rng.Uint64(), rng.Uint64())), budget: playouts}
	s.walks = max(fewestWalks, playouts/playoutsPerWalk)
	s.sight, s.players = sight.Of(&s.view), cast(&s.view, habits)
	if view.Give > 0 {
		s.candidates = giftCandidates(&s.view, &s.sight)
	} else {
		s.endgame = endgameOf(&s.view, &s.sight)
		s.candidates = s.moveCandidates()
	}
	s.startStage()
	return s
}

// startStage shares what is left of the budget evenly among the stages to come.
func (s *Search) startStage() {
	for !s.Done() {
		if s.goal = s.budget - s.budget/bits.Len(uint(len(s.candidates)-1)); s.budget > s.goal {
			return
		}
		s.halve()
	}
}

func (s *Search) halve() {
	rank(s.candidates)
	s.candidates = s.candidates[:(len(s.candidates)+1)/2]
}

// Done reports whether the search has its answer.
func (s *Search) Done() bool { return len(s.candidates) == 1 }

// Step plays every candidate out on one more world, and returns how many playouts that was.
func (s *Search) Step() int {
	if len(s.samplers) < s.walks {
		s.samplers = append(s.samplers, s.newWalk())
	}
	w, luck, playouts := s.samplers[s.worlds%len(s.samplers)].next(), s.rng.Uint64(), len(s.candidates)
	for i, c := range s.candidates {
		s.candidates[i].score += s.try(w, c, luck)
	}
	s.worlds++
	if s.budget -= playouts; s.budget <= s.goal {
		s.halve()
		s.startStage()
	}
	return playouts
}

func (s *Search) newWalk() *sampler {
	if s.mind == nil {
		s.rivals, s.mind = rivalsOf(&s.view, s.players), policy.NewRemembering()
	}
	return newSampler(&s.view, s.rivals, s.mind, s.rng)
}

// try is the prize that a candidate earns in a world. With the same luck, rivals who
// meet the same choices make the same moves.
func (s *Search) try(w world, c candidate, luck uint64) int {
	view := &s.view
	if view.Give > 0 {
		w.exchange(view, c.cards)
	}
	p := policy.NewPlayout(w.position(view), &s.sight)
	if view.Give == 0 {
		p.ApplyWith(view.Seat, c.play, c.with)
	}
	return s.prizes[s.mind.Finish(&p, s.players, view.Seat, policy.Luck(luck))]
}
