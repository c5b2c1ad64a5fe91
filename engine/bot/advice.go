package bot

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"president/engine"
	"president/engine/bot/internal/sight"
	"president/engine/message"
)

// TablePlayouts is the expert's budget for one decision at a table. It is smaller where playouts are
// slow, as five times the slowest search in BenchmarkSearch must fit any pause of the normal pace.
func TablePlayouts(rules *engine.Rules) int {
	if rules.Seats > 5 || sight.UsesSuits(rules) || rules.Parts() {
		return 1200
	}
	return 3000
}

// Advice is the expert's move or gift.
type Advice struct {
	Cards  engine.Cards
	With   engine.Cards // that go with a play: the gift, then the discard
	Reason message.Key  // of a few words, such as "keeps your sets together"
}

// Advise is the expert with a budget of playouts, for a view that has a move or a
// gift to make.
func Advise(view engine.View, rng *rand.Rand, playouts int) Advice {
	return NewSearch(nil, view, rng, playouts).Run()
}

// Run finishes the search.
func (s *Search) Run() Advice {
	for !s.Done() {
		s.Step()
	}
	return s.Advice()
}

// Advice is the best candidate so far. Before any step it is the policy's favourite.
func (s *Search) Advice() Advice {
	return s.advice(slices.MaxFunc(s.candidates, func(a, b candidate) int { return cmp.Compare(a.score, b.score) }))
}

func (s *Search) advice(best candidate) Advice {
	return Advice{Cards: best.cards, With: best.with, Reason: s.reason(best)}
}
