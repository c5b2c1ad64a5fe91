package engine

import "slices"

// View is what one seat may know of a round, and all that a player or a bot is
// given. It never changes, and its slices are shared: do not write to them.
type View struct {
	Rules  Rules
	Ranked bool
	Seat   Seat  // NoSeat for someone who only watches
	Hand   Cards // weakest first
	Counts []int // how many cards each seat holds

	Giving SeatSet // who has yet to choose a gift; play starts when nobody has
	Give   int     // how many cards this seat must choose
	Owed   Cards   // cards of this hand that a blind swap is about to take
	Swaps  []Swap  // those made so far to and from this seat (4.4)

	Steps  []Step
	Trick  Trick
	Turn   Seat   // NoSeat during the swap and once the round is over
	Legal  []Play // what this seat can do now, smallest first and the pass last
	Finish []Seat // who has finished, from first place on
}

// View is what seat may know now. NoSeat gets what everyone knows.
func (r *Round) View(seat Seat) View {
	v := View{
		Rules:  r.rules,
		Ranked: r.ranked,
		Seat:   seat,
		Counts: make([]int, len(r.hands)),
		Giving: r.Giving(),
		Steps:  slices.Clip(r.steps),
		Trick:  r.position.Trick(),
		Turn:   r.Turn(),
		Finish: r.Finish(),
	}
	for s, hand := range r.hands {
		v.Counts[s] = len(hand)
	}
	for _, s := range r.swaps {
		if s.From == seat || s.To == seat || r.Over() {
			v.Swaps = append(v.Swaps, s)
		}
	}
	if seat == NoSeat {
		return v
	}

	v.Hand, v.Owed = r.hands[seat], r.owed[seat]
	for _, pair := range r.pairs {
		if pair.High == seat {
			v.Give = pair.Cards
		}
	}
	if v.Turn != NoSeat {
		v.Legal = r.position.Plays(seat, nil)
	}
	return v
}

// Cards is one way to make a legal play from the hand.
func (v View) Cards(play Play) Cards { return v.Pick(play.Hand()) }

// Pick takes from the hand the first cards that add up to want.
func (v View) Pick(want Hand) Cards {
	picked := make(Cards, 0, want.Len())
	for _, c := range v.Hand {
		if value := v.Rules.ValueOf(c); want.Count(value) > 0 {
			want -= Some(1, value)
			picked = append(picked, c)
		}
	}
	return picked
}

// Smallest is the clock's choice for a seat that must act: the weakest cards in
// the swap, else the smallest legal play, else a pass (7.1, 7.3).
func (v View) Smallest() Cards {
	switch {
	case v.Give > 0:
		return v.Hand[:v.Give:v.Give]
	case v.Turn != v.Seat || len(v.Legal) == 0:
		return nil
	}
	return v.Cards(v.Legal[0])
}

// Flies reports whether a legal play would be a flight (5.7).
func (v View) Flies(play Play) bool { return v.Rules.Flies(v.Trick, play) }

// LastTrick is the moves of the trick in progress or, until the next lead, of
// the one just taken.
func (v View) LastTrick() []Step {
	for i := len(v.Steps) - 2; i >= 0; i-- {
		if v.Steps[i].Taker != NoSeat {
			return v.Steps[i+1:]
		}
	}
	return v.Steps
}

// Pile is the cards of the top play, or none before a lead.
func (v View) Pile() Cards {
	if v.Trick.Open() {
		for _, step := range slices.Backward(v.Steps) {
			if !step.Play.IsPass() {
				return step.Cards
			}
		}
	}
	return nil
}

// Unseen is the cards that other seats hold, all together.
func (v View) Unseen() Hand {
	unseen := v.Rules.HandOf(v.Rules.Deck()) - v.Rules.HandOf(v.Hand)
	for _, step := range v.Steps {
		unseen -= step.Play.Hand()
	}
	return unseen
}

// Suppose is the position as it would be if the seats held these hands. During
// the swap it is the start of play. It keeps v, which must not change afterwards.
func (v *View) Suppose(hands []Hand) Position {
	p := NewPosition(&v.Rules, hands, v.Turn)
	if v.Giving != 0 {
		p.turn = v.Rules.rankedOpener()
	}
	for _, seat := range v.Finish {
		p.finish(seat)
	}
	p.trick = v.Trick
	return p
}
