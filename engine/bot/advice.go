package bot

import (
	"math/rand/v2"

	"president/engine"
	"president/engine/bot/internal/sight"
)

// Budgets for one decision, in playouts.
const (
	TablePlayouts = 1200 // the most that a table spends on one core: about 50 ms of a slow one
	Playouts      = 8000 // for when time does not matter
)

// Advice is the expert's move or gift.
type Advice struct {
	Cards  engine.Cards
	Reason string // a few words, such as "a sure way out"
}

// Advise is the expert with a budget of playouts, for a view that has a move or a
// gift to make.
func Advise(view engine.View, rng *rand.Rand, playouts int) Advice {
	return NewSearch(view, 1, rng).Run(playouts)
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
	if s.view.Give > 0 {
		return Advice{best.cards, "what your hand will miss least"}
	}
	if _, sure := s.sight.WayOut(s.view.Legal); !sure && s.endgame.wins(best.play) {
		return Advice{best.cards, "goes out first, whatever the answers"}
	}
	return Advice{best.cards, reason(&s.sight, best.play, sight.Choices(&s.view))}
}

// reason says what a play does for the player. The search knows only that it
// scores best.
func reason(s *sight.Sight, play engine.Play, legal []engine.Play) string {
	rest := s.Hand - play.Hand()
	if out, ok := s.WayOut(legal); ok && out == play {
		if rest == 0 {
			return "your last cards"
		}
		return "a sure way out"
	}
	matches := play.Value == s.Trick.Top.Value && play.Count == s.Trick.Top.Count && !play.IsRun()
	switch leading := !s.Trick.Open(); {
	case len(legal) == 1:
		return "your only move"
	case play.IsPass() && legal[0].Hand() == s.Hand:
		return "going out that way would be a foul"
	case play.IsPass() && s.Trick.Strength(legal[0].Value) < engine.Two && s.Hand.Count(legal[0].Value) > int(legal[0].Count):
		return "keeps your sets together"
	case play.IsPass():
		return "saves your good cards for later"
	case s.Flies(play):
		return "flies, and takes the trick"
	case s.Revolts(play):
		return "turns the order round"
	case s.Fouls(play.Hand(), s.Trick.Revolution) != 0 && rest.AtLeast(1).Len() <= 2:
		return "sheds cards that you may not go out on"
	case s.Takes(play):
		return "sure to take the trick"
	case matches && s.Rules.EqualSkips:
		return "skips the next player"
	case matches && s.Rules.EqualForces:
		return "makes the next player match or pass"
	case s.Rules.EffectsOf(s.Trick, play).Has(engine.Locks):
		return "locks the suit"
	case play.IsRun():
		return "sheds a whole run"
	case leading && s.Shortest < int(play.Count):
		return "too many cards for the shortest hand"
	case sight.InOrder(s.Unseen, s.Trick.Reversed()).From(s.Trick.Strength(play.Value)+1).Len()*4 < s.Unseen.Len():
		return "a good chance to take the trick"
	case leading:
		return "sheds cards that are hard to play later"
	}
	return "sheds cards cheaply"
}
