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
	s.count(view.Counts)
	return s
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
