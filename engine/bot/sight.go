package bot

import "president/engine"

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
	for seat, cards := range view.Counts {
		s.addRival(engine.Seat(seat), cards)
	}
	return s
}

func (s *sight) addRival(seat engine.Seat, cards int) {
	if seat == s.seat || cards == 0 {
		return
	}
	if s.rivals++; s.rivals == 1 || cards < s.shortest {
		s.shortest = cards
	}
	s.longest = max(s.longest, cards)

	spent := s.rules.OneTrip && !s.trick.ToAct.Has(seat) || s.rules.FinalPass && s.trick.Passed.Has(seat)
	if !s.trick.Open() || !spent {
		s.behind += cards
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
