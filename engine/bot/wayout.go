package bot

import "president/engine"

// wayOut finds a play after which the whole hand goes without anyone being able
// to stop it: each set but the last takes its trick.
func (s *sight) wayOut(legal []engine.Play) (engine.Play, bool) {
	if s.losers(s.hand, 3) == 3 { // one play cannot be rid of more than one
		return engine.Play{}, false
	}
	for _, play := range legal {
		if play.Hand() == s.hand {
			return play, true
		}
	}
	for _, play := range legal {
		if !play.IsPass() && s.takes(play) && s.losers(s.hand-play.Hand(), 2) < 2 {
			return play, true
		}
	}
	return engine.Play{}, false
}

// takes reports whether a legal play is sure to take the trick.
func (s *sight) takes(play engine.Play) bool {
	if s.flies(play) {
		return true
	}
	if s.rules.Flying && s.trick.Open() && play.Value == s.trick.Top.Value {
		return false // it lengthens a run that somebody may complete
	}
	return s.behind == 0 && !s.rules.Flying || !s.rules.Beatable(play, s.unseen, s.longest)
}

// losers counts, up to limit, the sets of a hand that are not sure to take a
// trick when led. Wild jokers leave with the last set.
func (s *sight) losers(hand engine.Hand, limit int) int {
	hand -= engine.Some(s.wilds(hand), engine.Joker)
	// Any single under the best card that is out can be beaten.
	singles := (hand.AtLeast(1) - hand.AtLeast(2)).Below(min(s.unseen.Highest(), engine.Two))
	losers := singles.Len()
	for held := hand.AtLeast(1) - singles; held != 0 && losers < limit; held &= held - 1 {
		v := held.Lowest()
		set, copies := engine.Play{Value: v, Count: uint8(hand.Count(v))}, 1
		if v >= engine.Joker && s.rules.Jokers == engine.TrumpJokers {
			set.Count, copies = 1, hand.Count(v)
		}
		if v == engine.Two && !s.rules.LeadTwos || s.rules.Beatable(set, s.unseen, s.longest) {
			losers += copies
		}
	}
	return min(losers, limit)
}
