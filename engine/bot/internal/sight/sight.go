// Package sight is what a bot looks at when it chooses: one hand, and what everyone knows.
package sight

import (
	"math"

	"president/engine"
)

// Counts is how many cards each seat holds.
type Counts [engine.MaxSeats]uint8

// Sight is a view of a round, cut down to what a playout can afford.
type Sight struct {
	Rules  *engine.Rules
	Ranks  engine.Ranks
	Seat   engine.Seat
	Trick  engine.Trick
	Hand   engine.Hand
	Unseen engine.Hand

	Cards, UnseenCards engine.CardSet // the same with suits, where they bear on play

	Counts   Counts
	Spent    engine.SeatSet // who has no further turn in this trick
	Rivals   int            // other seats that hold cards
	Shortest int            // the fewest cards that one of them holds
	Longest  int            // and the most
	Behind   int            // cards held by those who could answer a play made now
}

// Of is the sight of a view's seat. It keeps the view.
func Of(view *engine.View) Sight {
	s := Sight{
		Rules: &view.Rules, Ranks: view.Ranks, Seat: view.Seat, Trick: view.Trick,
		Hand: view.Rules.HandOf(view.Hand), Unseen: view.Unseen(),
	}
	if UsesSuits(s.Rules) {
		s.Cards, s.UnseenCards = view.Rules.CardSetOf(view.Hand), view.Rules.CardSetOf(view.UnseenCards())
	}
	for seat, cards := range view.Counts {
		s.Counts[seat] = uint8(cards)
	}
	s.Count()
	return s
}

// Choices is a view's legal moves and, out of turn, not flying.
func Choices(view *engine.View) []engine.Play {
	if view.Turn == view.Seat {
		return view.Legal
	}
	return append(view.Legal[:len(view.Legal):len(view.Legal)], engine.Play{})
}

// UsesSuits reports whether suits bear on more than a round's first lead.
func UsesSuits(r *engine.Rules) bool { return r.Runs != engine.NoRuns || r.SuitLock || r.SpadeThree }

// Legal appends the moves of the hand, which is on turn.
func (s *Sight) Legal(plays []engine.Play) []engine.Play {
	if UsesSuits(s.Rules) {
		return s.Rules.TurnWithSuits(plays, s.Hand, s.Cards, &s.Trick)
	}
	return s.Rules.Turn(plays, s.Hand, &s.Trick)
}

// Count works out the fields that follow from Counts.
func (s *Sight) Count() {
	switch s.Spent = 0; {
	case s.Trick.Top.IsPass():
	case s.Rules.OneTrip:
		s.Spent = ^s.Trick.ToAct
	case s.Rules.FinalPass:
		s.Spent = s.Trick.Passed
	}
	rivals, shortest, longest, behind := 0, math.MaxInt, 0, 0
	for seat, count := range s.Counts[:s.Rules.Seats] {
		cards := int(count)
		if engine.Seat(seat) == s.Seat || cards == 0 {
			continue
		}
		rivals, shortest, longest = rivals+1, min(shortest, cards), max(longest, cards)
		if !s.Spent.Has(engine.Seat(seat)) {
			behind += cards
		}
	}
	s.Rivals, s.Shortest, s.Longest, s.Behind = rivals, shortest, longest, behind
}

// Answerers is how many rivals could answer a play made now.
func (s *Sight) Answerers() (n int) {
	for seat := range engine.Seat(s.Rules.Seats) {
		if seat != s.Seat && s.Counts[seat] > 0 && !s.Spent.Has(seat) {
			n++
		}
	}
	return n
}

// AfterSkips is what is left of a threat to a play once its cards have skipped some rivals.
func (s *Sight) AfterSkips(threat int, play engine.Play) int {
	if s.Rules.Skipping() == 0 {
		return threat
	}
	all := max(1, s.Answerers())
	return (threat*max(0, all-s.Rules.Skips(play)) + all - 1) / all
}

// Wilds is how many wild jokers are among some cards.
func (s *Sight) Wilds(cards engine.Hand) int {
	if s.Rules.Jokers != engine.WildJokers {
		return 0
	}
	return cards.Count(engine.Joker)
}

// Flies reports whether a legal play is a flight.
func (s *Sight) Flies(play engine.Play) bool { return s.Rules.Flies(s.Trick, play) }

// Fouls is the part of a hand that cannot be in its last play without a foul (10.10).
func (s *Sight) Fouls(hand engine.Hand, reversed bool) engine.Hand {
	return s.Rules.Fouls(hand, reversed)
}

// Revolts reports whether a play starts or ends a revolution.
func (s *Sight) Revolts(play engine.Play) bool {
	return s.Rules.Revolution != engine.NoRevolution && s.Rules.EffectsOf(s.Trick, play).Has(engine.Revolts)
}

// InOrder is a hand with its values by strength, in the usual order or the reversed one.
func InOrder(hand engine.Hand, reversed bool) engine.Hand {
	if reversed {
		return hand.Mirror()
	}
	return hand
}

// Suppose is a view's position if the seats held these hands. It knows their suits
// only if it has to, which keeps playouts fast.
func Suppose(view *engine.View, hands []engine.Hand, cards []engine.CardSet) engine.Position {
	if UsesSuits(&view.Rules) || view.Give > 0 && view.Rules.CardLeads {
		return view.SupposeSuits(hands, cards)
	}
	return view.Suppose(hands)
}
