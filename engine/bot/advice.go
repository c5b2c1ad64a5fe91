package bot

import (
	"math/rand/v2"

	"president/engine"
)

// Playouts is the expert's usual budget for one decision: about 50 ms of one core.
const Playouts = 8000

// Advice is the expert's move or gift.
type Advice struct {
	Cards  engine.Cards
	Reason string // a few words, such as "a sure way out"
}

// Advise is the expert with a budget of playouts, for a view that has a move or a
// gift to make.
func Advise(view engine.View, rng *rand.Rand, playouts int) Advice {
	s := NewSearch(view, 1, rng)
	for stages := s.Stages(); stages > 0; stages-- {
		for goal := playouts - playouts/stages; playouts > goal; {
			playouts -= s.Sample(0)
		}
		s.Narrow()
	}
	return s.Advice()
}

// Advice is the best candidate so far. Before any stage it is the regular bot's.
func (s *Search) Advice() Advice {
	best := s.candidates[0]
	if s.view.Give > 0 {
		return Advice{s.view.Pick(best.cards), "what your hand will miss least"}
	}
	return Advice{s.view.Pick(best.cards), s.sight.reason(best.play, choices(&s.view))}
}

// reason says what a play does for the player. The search knows only that it
// scores best.
func (s *sight) reason(play engine.Play, legal []engine.Play) string {
	rest := s.hand - play.Hand()
	if out, ok := s.wayOut(legal); ok && out == play {
		if rest == 0 {
			return "your last cards"
		}
		return "a sure way out"
	}
	switch leading := !s.trick.Open(); {
	case len(legal) == 1:
		return "your only move"
	case play.IsPass() && legal[0].Value < engine.Two && s.hand.Count(legal[0].Value) > int(legal[0].Count):
		return "keeps your sets together"
	case play.IsPass():
		return "saves your good cards for later"
	case s.flies(play):
		return "flies, and takes the trick"
	case s.takes(play):
		return "sure to take the trick"
	case !leading && play.Value == s.trick.Top.Value:
		return "skips the next player"
	case leading && s.shortest < int(play.Count):
		return "too many cards for the shortest hand"
	case s.unseen.From(play.Value+1).Len()*4 < s.unseen.Len():
		return "a good chance to take the trick"
	case leading:
		return "sheds cards that are hard to play later"
	}
	return "sheds cards cheaply"
}
