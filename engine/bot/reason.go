package bot

import (
	"president/engine"
	"president/engine/bot/internal/sight"
	"president/engine/message"
)

func (s *Search) reason(c candidate) message.Key {
	if s.view.Give > 0 {
		return "reason.gift"
	}
	if _, sure := s.sight.WayOut(s.view.Legal); !sure && s.endgame.wins(c) {
		return "reason.forced-win"
	}
	return reasonFor(&s.sight, c.play, sight.Choices(&s.view))
}

// reasonFor says what a play does for the player. The search knows only that it
// scores best.
func reasonFor(s *sight.Sight, play engine.Play, legal []engine.Play) message.Key {
	rest := s.Hand - play.Hand()
	if out, ok := s.WayOut(legal); ok && out == play {
		if s.GoesOut(play) {
			return "reason.last-cards"
		}
		return "reason.way-out"
	}
	matches := play.Value == s.Trick.Top.Value && play.Count == s.Trick.Top.Count && !play.IsRun()
	switch leading := !s.Trick.Open(); {
	case len(legal) == 1:
		return "reason.only-move"
	case play.IsPass() && s.GoesOut(legal[0]):
		return "reason.foul-pass"
	case play.IsPass() && s.Trick.Strength(legal[0].Value) < engine.Two && s.Hand.Count(legal[0].Value) > int(legal[0].Count):
		return "reason.keeps-sets"
	case play.IsPass():
		return "reason.saves"
	case s.Flies(play):
		return "reason.flies"
	case s.Revolts(play):
		return "reason.revolts"
	case s.Fouls(play.Hand(), s.Trick.Revolution) != 0 && rest.AtLeast(1).Len() <= 2:
		return "reason.sheds-fouls"
	case s.Takes(play):
		return "reason.takes"
	case matches && s.Rules.EqualSkips, s.Rules.Skips(play) > 0:
		return "reason.skips"
	case matches && s.Rules.EqualForces:
		return "reason.forces"
	case s.Rules.EffectsOf(s.Trick, play).Has(engine.Locks):
		return "reason.locks"
	case play.IsRun():
		return "reason.run"
	case leading && s.Shortest < int(play.Count):
		return "reason.blocks"
	case sight.InOrder(s.Unseen, s.Trick.Reversed()).From(s.Trick.Strength(play.Value)+1).Len()*4 < s.Unseen.Len():
		return "reason.hard-to-beat"
	case leading:
		return "reason.hard-to-shed"
	}
	return "reason.cheap"
}
