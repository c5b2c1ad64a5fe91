package bot

import "president/engine"

// wayOut finds a play after which the whole hand goes without anyone being able
// to stop it: each set but the last takes its trick, and the last is no foul.
func (s *sight) wayOut(legal []engine.Play) (engine.Play, bool) {
	// One play cannot be rid of more than one loser, unless it is a run or a revolution.
	if s.rules.Runs == engine.NoRuns && s.rules.Revolution == engine.NoRevolution && s.losers(s.hand, false, 3).Len() >= 3 {
		return engine.Play{}, false
	}
	for _, play := range legal {
		if play.Hand() == s.hand && !s.rules.IsFoul(s.trick, play) {
			return play, true
		}
	}
	for _, play := range legal {
		if !play.IsPass() && s.leavesWayOut(play) && s.takes(play) {
			return play, true
		}
	}
	return engine.Play{}, false
}

// leavesWayOut reports whether the rest of the hand is sure to go, given the next lead.
func (s *sight) leavesWayOut(play engine.Play) bool {
	rest, reversed := s.hand-play.Hand(), s.trick.Revolution != s.revolts(play)
	if s.rules.Runs != engine.NoRuns {
		for run := range streaks(s.cards.Without(play.CardSet())) {
			if s.fouls(run, reversed) == 0 && s.losers(rest-run, reversed, 1) == 0 {
				return true
			}
		}
	}
	losers := s.losers(rest, reversed, 2)
	return losers.Len() < 2 && s.fouls(losers, reversed) == 0 && s.fouls(rest, reversed) != rest
}

// takes reports whether a legal play is sure to take the trick.
func (s *sight) takes(play engine.Play) bool {
	if s.flies(play) {
		return true
	}
	if s.rules.Flying && s.trick.Open() && play.Value == s.trick.Top.Value {
		return false // it adds to cards that somebody may complete
	}
	return s.behind == 0 && !s.rules.Flying || !s.rules.BeatableOn(s.trick, play, s.unseen, s.longest)
}

// losers has a card for each set of a hand that is not sure to take a trick when
// led, or that would change the order for the others. It may stop at limit. Wild
// jokers leave with the last set, unless that is a foul.
func (s *sight) losers(hand engine.Hand, reversed bool, limit int) engine.Hand {
	r, trick := s.rules, engine.Trick{Revolution: reversed}
	var losers engine.Hand
	if wilds := engine.Some(s.wilds(hand), engine.Joker); wilds != 0 {
		hand, losers = hand-wilds, s.fouls(wilds, reversed)
	}
	// Any single under the best card that is out can be beaten.
	singles := inOrder(hand.AtLeast(1)-hand.AtLeast(2), reversed)
	singles = inOrder(singles.Below(min(inOrder(s.unseen, reversed).Highest(), engine.Two)), reversed)
	if r.EightsClear {
		singles &^= engine.Some(1, engine.Eight)
	}
	losers += singles
	for held := hand.AtLeast(1) - singles; held != 0 && losers.Len() < limit; held &= held - 1 {
		v := held.Lowest()
		set, copies := engine.Play{Value: v, Count: uint8(hand.Count(v))}, 1
		if v >= engine.Joker && r.Jokers == engine.TrumpJokers {
			set.Count, copies = 1, hand.Count(v)
		}
		if trick.Strength(v) == engine.Two && !r.LeadTwos || s.revolts(set) || r.BeatableOn(trick, set, s.unseen, s.longest) {
			losers += engine.Some(copies, v)
		}
	}
	return losers
}
