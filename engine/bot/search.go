package bot

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"

	"president/engine"
)

// maxCandidates is how many moves or gifts, the best by rule of thumb, are searched.
const maxCandidates = 12

// A candidate starts behind by headStart times what the rules of thumb hold
// against it, up to maxDoubt, so that a short search follows them.
const (
	headStart = 8
	maxDoubt  = 300
)

// walks is how many samplers take turns on a lane, as one can get stuck on one story.
const walks = 12

// candidate is a move, or in the swap a gift.
type candidate struct {
	play  engine.Play
	cards engine.Cards
	score int // summed over the worlds so far
}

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
	sight      sight
	rivals     []rival
	prizes     []int // by place
	candidates []candidate
	lanes      []lane
}

type lane struct {
	rng      *rand.Rand
	samplers []*sampler
	playout  playout
	scores   []int // by candidate, in this stage
	worlds   int
}

// NewSearch starts to think for a view that has a move or a gift to make.
func NewSearch(view engine.View, lanes int, rng *rand.Rand) *Search {
	s := &Search{view: view, lanes: make([]lane, lanes), prizes: prizes(view.Rules)}
	s.sight, s.rivals = sightOf(&s.view), rivalsOf(&s.view)
	s.candidates = candidates(&s.view, &s.sight)
	for i := range s.lanes {
		s.lanes[i] = lane{rng: rand.New(rand.NewPCG(rng.Uint64(), rng.Uint64())), scores: make([]int, maxCandidates)}
	}
	return s
}

// candidates is what is worth searching, best first by rule of thumb. A sure way
// out needs no search.
func candidates(view *engine.View, s *sight) []candidate {
	var all []candidate
	o := sensible.outlook(s)
	if view.Give > 0 {
		for _, values := range gifts(s.hand, view.Give) {
			cards, w := o.gift(view, values)
			all = append(all, candidate{cards: cards, score: int(w)})
		}
	} else if play, ok := s.wayOut(view.Legal); ok {
		return []candidate{{play: play, cards: view.Cards(play)}}
	} else {
		for _, play := range choices(view) {
			all = append(all, candidate{play, view.Cards(play), int(o.play(play))})
		}
	}
	rank(all)
	if !usesSuits(s.rules) && s.rules.SuitsMatter() && view.Give == 0 {
		all = slices.CompactFunc(all, func(a, b candidate) bool { return a.play.Hand() == b.play.Hand() })
	}
	top := all[0].score
	for i := range all {
		all[i].score = max(all[i].score-top, -maxDoubt) * headStart
	}
	return all[:min(len(all), maxCandidates)]
}

func rank(candidates []candidate) {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
}

// Stages is how many stages are left. With none, the search has its answer.
func (s *Search) Stages() int { return bits.Len(uint(len(s.candidates) - 1)) }

// Sample plays every candidate out on one more world, and returns how many playouts that was.
func (s *Search) Sample(lane int) int {
	l := &s.lanes[lane]
	if len(l.samplers) < walks {
		l.samplers = append(l.samplers, newSampler(&s.view, s.rivals, l.rng))
	}
	w := l.samplers[l.worlds%len(l.samplers)].next(stride)
	for i, c := range s.candidates {
		l.scores[i] += s.prizes[s.try(&l.playout, w, c)]
	}
	l.worlds++
	return len(s.candidates)
}

// try is the place that a candidate earns in a world.
func (s *Search) try(p *playout, w world, c candidate) engine.Rank {
	view := &s.view
	if view.Give > 0 {
		w.exchange(view, c.cards)
	}
	p.start(w.position(view), &w)
	if view.Give == 0 && (view.Turn == view.Seat || !c.play.IsPass()) {
		p.apply(view.Seat, c.play)
	}
	return p.finish(view.Seat)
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
