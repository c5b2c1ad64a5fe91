package bot

import (
	"math/rand/v2"

	"president/engine"
	"president/engine/message"
)

// Budgets for one decision, in playouts.
const (
	TablePlayouts = 1200 // the most that a table spends on one core: about 50 ms of a slow one
	Playouts      = 8000 // for when time does not matter
)

// Advice is the expert's move or gift.
type Advice struct {
	Cards  engine.Cards
	With   engine.Cards // that go with a play: the gift, then the discard
	Reason message.Key  // of a few words, such as "keeps your sets together"
}

// Advise is the expert with a budget of playouts, for a view that has a move or a
// gift to make.
func Advise(view engine.View, rng *rand.Rand, playouts int) Advice {
	return newSearch(view, 1, rng).Run(playouts)
}

// Run searches on one lane with a budget of playouts. With none, the advice is the policy's own.
func (s *Search) Run(playouts int) Advice {
	for stages := s.Stages(); stages > 0; stages-- {
		for goal := playouts - playouts/stages; playouts > goal; {
			playouts -= s.Sample(0)
		}
		s.Narrow()
	}
	return s.Advice()
}

// Advice is the best candidate so far. Before any stage it is the policy's favourite.
func (s *Search) Advice() Advice { return s.advice(s.candidates[0]) }

func (s *Search) advice(best candidate) Advice {
	return Advice{Cards: best.cards, With: best.with, Reason: s.reason(best)}
}
