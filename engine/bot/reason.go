package bot

import (
	"president/engine"
	"president/engine/bot/internal/sight"
)

type reason struct{ full, short string }

func (s *Search) reason(play engine.Play) reason {
	if s.view.Give > 0 {
		return reason{"what your hand will miss least", "missed least"}
	}
	if _, sure := s.sight.WayOut(s.view.Legal); !sure && s.endgame.wins(play) {
		return reason{"goes out first, whatever the answers", "a sure way out"}
	}
	return reasonFor(&s.sight, play, sight.Choices(&s.view))
}

// reasonFor says what a play does for the player. The search knows only that it
// scores best.
func reasonFor(s *sight.Sight, play engine.Play, legal []engine.Play) reason {
	rest := s.Hand - play.Hand()
	if out, ok := s.WayOut(legal); ok && out == play {
		if rest == 0 {
			return reason{"your last cards", "your last cards"}
		}
		return reason{"a sure way out", "a sure way out"}
	}
	matches := play.Value == s.Trick.Top.Value && play.Count == s.Trick.Top.Count && !play.IsRun()
	switch leading := !s.Trick.Open(); {
	case len(legal) == 1:
		return reason{"your only move", "your only move"}
	case play.IsPass() && legal[0].Hand() == s.Hand:
		return reason{"going out that way would be a foul", "avoids a foul"}
	case play.IsPass() && s.Trick.Strength(legal[0].Value) < engine.Two && s.Hand.Count(legal[0].Value) > int(legal[0].Count):
		return reason{"keeps your sets together", "keeps sets whole"}
	case play.IsPass():
		return reason{"saves your good cards for later", "saves good cards"}
	case s.Flies(play):
		return reason{"flies, and takes the trick", "takes the trick"}
	case s.Revolts(play):
		return reason{"turns the order round", "turns the order"}
	case s.Fouls(play.Hand(), s.Trick.Revolution) != 0 && rest.AtLeast(1).Len() <= 2:
		return reason{"sheds cards that you may not go out on", "avoids a foul"}
	case s.Takes(play):
		return reason{"sure to take the trick", "takes the trick"}
	case matches && s.Rules.EqualSkips:
		return reason{"skips the next player", "skips a player"}
	case matches && s.Rules.EqualForces:
		return reason{"makes the next player match or pass", "forces a match"}
	case s.Rules.EffectsOf(s.Trick, play).Has(engine.Locks):
		return reason{"locks the suit", "locks the suit"}
	case play.IsRun():
		return reason{"sheds a whole run", "sheds a whole run"}
	case leading && s.Shortest < int(play.Count):
		return reason{"too many cards for the shortest hand", "blocks a rival"}
	case sight.InOrder(s.Unseen, s.Trick.Reversed()).From(s.Trick.Strength(play.Value)+1).Len()*4 < s.Unseen.Len():
		return reason{"a good chance to take the trick", "hard to beat"}
	case leading:
		return reason{"sheds cards that are hard to play later", "hard to shed later"}
	}
	return reason{"sheds cards cheaply", "sheds cheaply"}
}
