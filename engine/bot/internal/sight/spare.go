package sight

import "president/engine"

// Parting is what a legal play calls for.
func (s *Sight) Parting(play engine.Play) engine.Parting {
	return s.Rules.PartingOf(play, s.Hand.Len())
}

// GoesOut reports whether a legal play empties the hand, with the cards that go with it.
func (s *Sight) GoesOut(play engine.Play) bool {
	return int(play.Count)+s.Parting(play).Len() == s.Hand.Len()
}

// Spare appends the cards that go with a legal play, by a rule quick enough for a playout.
// It needs only the sight's rules, trick and hand.
func (s *Sight) Spare(with engine.Cards, play engine.Play) engine.Cards {
	n := s.Parting(play).Len()
	if n == 0 {
		return with
	}
	hand, cards, reversed := s.Hand-play.Hand(), s.Cards.Without(play.CardSet()), s.Trick.Revolution != s.Revolts(play)
	for ; n > 0; n-- {
		v, suit := s.spareValue(hand, n, reversed), engine.Suit(0)
		for held := cards.Suits(v); v < engine.Joker && held != 0 && !held.Has(suit); {
			suit++
		}
		hand, cards = hand-engine.Some(1, v), cards.Without(engine.CardSet{}.With(v, suit))
		with = append(with, s.Rules.CardOf(v, suit))
	}
	return with
}

// spareValue is the next of n cards to part with: from the lowest plain set that can go
// whole, and never the last card that a hand can go out on.
func (s *Sight) spareValue(hand engine.Hand, n int, reversed bool) engine.Value {
	from := InOrder(hand, reversed)
	plain := from.AtLeast(1).Below(engine.Queen) &^ InOrder(s.Rules.Cutting()|s.Rules.Shedding(), reversed)
	switch fouls, whole := s.Fouls(hand, reversed), plain&^from.AtLeast(min(n+1, 8)); {
	case fouls != 0 && (hand-fouls).Len() <= n:
		from = InOrder(fouls, reversed)
	case whole != 0:
		from = whole
	case plain != 0:
		from = plain
	}
	if reversed {
		return from.Lowest().Mirror()
	}
	return from.Lowest()
}
