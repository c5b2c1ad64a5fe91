package bot

import (
	"math"

	"president/engine"
)

// sight is what the rules of thumb look at: one hand, and what everyone knows.
type sight struct {
	rules  *engine.Rules
	seat   engine.Seat
	hand   engine.Hand
	cards  engine.CardSet // the same with suits, where they bear on play
	unseen engine.Hand
	trick  engine.Trick

	rivals   int // other seats that hold cards
	shortest int // the fewest cards that one of them holds
	longest  int // and the most
	behind   int // cards held by those who could answer a play made now
}

func sightOf(view *engine.View) sight {
	s := sight{
		rules: &view.Rules, seat: view.Seat, trick: view.Trick,
		hand: view.Rules.HandOf(view.Hand), unseen: view.Unseen(),
	}
	if usesSuits(s.rules) {
		s.cards = engine.CardSetOf(view.Hand)
	}
	s.count(view.Counts)
	return s
}

// usesSuits reports whether suits bear on more than a round's first lead.
func usesSuits(r *engine.Rules) bool { return r.Runs != engine.NoRuns || r.SuitLock || r.SpadeThree }

// legal appends the moves of the hand, which is on turn.
func (s *sight) legal(plays []engine.Play) []engine.Play {
	if usesSuits(s.rules) {
		return s.rules.TurnWithSuits(plays, s.hand, s.cards, &s.trick)
	}
	return s.rules.Turn(plays, s.hand, &s.trick)
}

// count takes in how many cards each seat holds.
func (s *sight) count(counts []int) {
	var spent engine.SeatSet // who has no further turn in this trick
	switch {
	case !s.trick.Open():
	case s.rules.OneTrip:
		spent = ^s.trick.ToAct
	case s.rules.FinalPass:
		spent = s.trick.Passed
	}
	s.shortest = math.MaxInt
	for seat, cards := range counts {
		if engine.Seat(seat) == s.seat || cards == 0 {
			continue
		}
		s.rivals++
		s.shortest, s.longest = min(s.shortest, cards), max(s.longest, cards)
		if !spent.Has(engine.Seat(seat)) {
			s.behind += cards
		}
	}
}

// wilds is how many wild jokers are among some cards.
func (s *sight) wilds(cards engine.Hand) int {
	if s.rules.Jokers != engine.WildJokers {
		return 0
	}
	return cards.Count(engine.Joker)
}

// flies reports whether a legal play is a flight.
func (s *sight) flies(play engine.Play) bool { return s.rules.Flies(s.trick, play) }

// fouls is the part of a hand that cannot be in its last play without a foul (10.10).
func (s *sight) fouls(hand engine.Hand, reversed bool) engine.Hand {
	if !s.rules.FoulFinish {
		return 0
	}
	best := engine.Two
	if reversed {
		best = engine.Three
	}
	fouls := hand.From(engine.Joker) + engine.Some(hand.Count(best), best)
	if s.rules.EightsClear {
		fouls += engine.Some(hand.Count(engine.Eight), engine.Eight)
	}
	return fouls
}

// revolts reports whether a play starts or ends a revolution.
func (s *sight) revolts(play engine.Play) bool {
	return s.rules.Revolution != engine.NoRevolution && s.rules.EffectsOf(s.trick, play).Has(engine.Revolts)
}

// inOrder is a hand with its values by strength, in the usual order or the reversed one.
func inOrder(hand engine.Hand, reversed bool) engine.Hand {
	if reversed {
		return hand.Mirror()
	}
	return hand
}
