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
		return Advice{best.cards, "what your hand will miss least"}
	}
	return Advice{best.cards, s.sight.reason(best.play, choices(&s.view))}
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
	matches := play.Value == s.trick.Top.Value && play.Count == s.trick.Top.Count && !play.IsRun()
	switch leading := !s.trick.Open(); {
	case len(legal) == 1:
		return "your only move"
	case play.IsPass() && legal[0].Hand() == s.hand:
		return "going out that way would be a foul"
	case play.IsPass() && s.trick.Strength(legal[0].Value) < engine.Two && s.hand.Count(legal[0].Value) > int(legal[0].Count):
		return "keeps your sets together"
	case play.IsPass():
		return "saves your good cards for later"
	case s.flies(play):
		return "flies, and takes the trick"
	case s.revolts(play):
		return "turns the order round"
	case s.fouls(play.Hand(), s.trick.Revolution) != 0 && rest.AtLeast(1).Len() <= 2:
		return "sheds cards that you may not go out on"
	case s.takes(play):
		return "sure to take the trick"
	case matches && s.rules.EqualSkips:
		return "skips the next player"
	case matches && s.rules.EqualForces:
		return "makes the next player match or pass"
	case s.rules.EffectsOf(s.trick, play).Has(engine.Locks):
		return "locks the suit"
	case play.IsRun():
		return "sheds a whole run"
	case leading && s.shortest < int(play.Count):
		return "too many cards for the shortest hand"
	case inOrder(s.unseen, s.trick.Reversed()).From(s.trick.Strength(play.Value)+1).Len()*4 < s.unseen.Len():
		return "a good chance to take the trick"
	case leading:
		return "sheds cards that are hard to play later"
	}
	return "sheds cards cheaply"
}
