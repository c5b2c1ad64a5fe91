package sight

import "president/engine"

// WayOut finds a play after which the whole hand goes without anyone being able
// to stop it: each set but the last takes its trick, and the last is no foul.
func (s *Sight) WayOut(legal []engine.Play) (engine.Play, bool) {
	// One play cannot be rid of more than one loser, unless it is a run or a revolution, or others go with it.
	if !s.Rules.Parts() && s.Rules.Runs == engine.NoRuns && s.Rules.Revolution == engine.NoRevolution && s.losers(s.Hand, false, 3).Len() >= 3 {
		return engine.Play{}, false
	}
	for _, play := range legal {
		if s.GoesOut(play) && !s.Rules.IsFoul(s.Trick, play) {
			return play, true
		}
	}
	for _, play := range legal {
		if !play.IsPass() && s.Parting(play).Len() == 0 && s.leavesWayOut(play) && s.Takes(play) {
			return play, true
		}
	}
	return engine.Play{}, false
}

// leavesWayOut reports whether the rest of the hand is sure to go, given the next lead.
func (s *Sight) leavesWayOut(play engine.Play) bool {
	rest, reversed := s.Hand-play.Hand(), s.Trick.Revolution != s.Revolts(play)
	if s.Rules.Runs != engine.NoRuns {
		for run := range Streaks(s.Rules, s.Cards.Without(play.CardSet())) {
			if s.Fouls(run, reversed) == 0 && s.losers(rest-run, reversed, 1) == 0 {
				return true
			}
		}
	}
	losers := s.losers(rest, reversed, 2)
	return losers.Len() < 2 && s.Fouls(losers, reversed) == 0 && s.Fouls(rest, reversed) != rest
}

// Takes reports whether a legal play is sure to take the trick.
func (s *Sight) Takes(play engine.Play) bool {
	if s.Flies(play) {
		return true
	}
	if s.Rules.Flying && s.Trick.Open() && play.Value == s.Trick.Top.Value {
		return false // it adds to cards that somebody may complete
	}
	if s.Rules.EqualForces && s.Answerers() > 1 && !s.Rules.Clears(s.Trick, play) && s.Rules.After(s.Trick, play).MustMatch {
		return false // it binds only the next player
	}
	return (s.Behind == 0 || s.AfterSkips(1, play) == 0) && !s.Rules.Flying || !s.Rules.BeatableOn(s.Trick, play, s.Unseen, s.Longest)
}

// losers has a card for each set of a hand that is not sure to take a trick when
// led, or that would change the order or the hand for the others. It may stop at limit. Wild
// jokers leave with the last set, unless that is a foul.
func (s *Sight) losers(hand engine.Hand, reversed bool, limit int) engine.Hand {
	r, trick := s.Rules, engine.Trick{Revolution: reversed}
	var losers engine.Hand
	if wilds := engine.Some(s.Wilds(hand), engine.Joker); wilds != 0 {
		hand, losers = hand-wilds, s.Fouls(wilds, reversed)
	}
	// Any single under the best card that is out can be beaten.
	singles := InOrder(hand.AtLeast(1)-hand.AtLeast(2), reversed)
	singles = InOrder(singles.Below(min(InOrder(s.Unseen, reversed).Highest(), engine.Two)), reversed)
	singles &^= r.Cutting()
	losers += singles
	for held := hand.AtLeast(1) - singles; held != 0 && losers.Len() < limit; held &= held - 1 {
		v := held.Lowest()
		set, copies := engine.Play{Value: v, Count: uint8(hand.Count(v))}, 1
		if v >= engine.Joker && r.Jokers == engine.TrumpJokers {
			set.Count, copies = 1, hand.Count(v)
		}
		if trick.Strength(v) == engine.Two && !r.LeadTwos || s.Revolts(set) || r.Shedding().Count(v) > 0 || r.BeatableOn(trick, set, s.Unseen, s.Longest) {
			losers += engine.Some(copies, v)
		}
	}
	return losers
}
