package engine

import "slices"

// View is what one seat may know of a round, and all that a player or a bot is
// given. It never changes, and its slices are shared: do not write to them.
type View struct {
	Rules  Rules
	Ranks  Ranks // none in an unranked round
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
	Finish []Seat // who has finished, from first place to the first free one

	Demoted []Seat // who has fouled or fallen, from last place up (10.10, 10.11)
}

// View is what seat may know now. NoSeat gets what everyone knows.
func (r *Round) View(seat Seat) View {
	v := View{
		Rules:   r.rules,
		Ranks:   r.ranks,
		Seat:    seat,
		Counts:  make([]int, len(r.hands)),
		Giving:  r.Giving(),
		Steps:   r.stepsFor(seat),
		Trick:   r.position.Trick(),
		Turn:    r.Turn(),
		Finish:  r.Finish(),
		Demoted: slices.Clip(r.demoted),
	}
	if v.Giving != 0 {
		v.Trick = Trick{} // what it asks of the lead is not settled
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

// Ranked reports whether the round has ranks.
func (v *View) Ranked() bool { return len(v.Ranks) > 0 }

// Pairs is who swaps with whom.
func (v *View) Pairs() []Pair { return v.Rules.Pairs(v.Ranks) }

// Place is where seat finished, or NoRank while it still plays.
func (v *View) Place(seat Seat) Rank {
	if i := slices.Index(v.Demoted, seat); i >= 0 {
		return v.Rules.LastRank() - Rank(i)
	}
	return Rank(slices.Index(v.Finish, seat))
}

// Cards is one way to make a legal play from the hand, a run in its written order.
func (v View) Cards(play Play) Cards {
	switch {
	case play.IsRun():
		return v.Rules.written(play, v.Hand)
	case play.Suits() == 0:
		return v.Pick(play.Hand())
	}
	cards := make(Cards, 0, play.Count)
	for _, suit := range play.Suits().List() {
		cards = append(cards, v.Rules.CardOf(play.Value, suit))
	}
	return append(cards, v.Pick(Some(int(play.Wild), Joker))...)
}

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
// the swap, else the smallest legal play, else a pass (7.1, 7.3). It finishes
// foul only if there is no other move (10.10).
func (v View) Smallest() Cards {
	switch {
	case v.Give > 0:
		return v.Hand[:v.Give:v.Give]
	case v.Turn != v.Seat || len(v.Legal) == 0:
		return nil
	}
	return v.Cards(v.Legal[max(0, slices.IndexFunc(v.Legal, func(play Play) bool { return !v.FinishesFoul(play) }))])
}

// FinishesFoul reports whether a legal play would go out, and take the worst free place.
func (v View) FinishesFoul(play Play) bool {
	return int(play.Count)+v.Rules.PartingOf(play, len(v.Hand)).Len() == len(v.Hand) && v.Rules.IsFoul(v.Trick, play)
}

// Flies reports whether a legal play would be a flight (5.7).
func (v View) Flies(play Play) bool { return v.Rules.Flies(v.Trick, play) }

// LastTrick is the moves of the trick in progress or, until the next lead, of
// the one just taken.
func (v *View) LastTrick() []Step {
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

// Unseen is the cards that other seats hold, all together, with any that the deal or a
// fallen President set aside.
func (v View) Unseen() Hand {
	unseen := v.Rules.HandOf(v.Rules.Deck()) - v.Rules.HandOf(v.Hand)
	for _, step := range v.Steps {
		unseen -= step.Play.Hand() + v.Rules.HandOf(step.Discard)
	}
	return unseen
}

// UnseenCards is [View.Unseen] with its suits, weakest first.
func (v View) UnseenCards() Cards {
	unseen, _ := v.Rules.Deck().without(v.Hand)
	for _, step := range v.Steps {
		if unseen, _ = unseen.without(step.Cards); len(step.Discard) > 0 {
			unseen, _ = unseen.without(step.Discard)
		}
	}
	return unseen
}

// Given is the cards that this seat gave away, by their holder, as far as it can tell that
// they are still there. They are the part of [View.UnseenCards] that it can place.
func (v View) Given() []Swap {
	var with [MaxSeats]Cards
	forget := func(holder Seat, cards Cards) {
		for _, card := range cards {
			if i := slices.Index(with[holder], card); i >= 0 {
				with[holder] = slices.Delete(with[holder], i, i+1)
			}
		}
	}
	for _, swap := range v.Swaps {
		switch v.Seat {
		case swap.From:
			with[swap.To] = v.Rules.Sorted(with[swap.To], swap.Cards)
		case swap.To:
			forget(swap.From, swap.Cards)
		}
	}
	for _, step := range v.Steps {
		forget(step.Seat, step.Cards)
		forget(step.Seat, step.Discard)
		switch {
		case step.Given == 0:
		case step.Seat == v.Seat:
			with[step.To] = v.Rules.Sorted(with[step.To], step.Give)
		case step.To == v.Seat:
			forget(step.Seat, step.Give)
		default:
			with[step.Seat] = nil // any of them may have gone on
		}
	}
	var given []Swap
	for holder, cards := range with {
		if len(cards) > 0 {
			given = append(given, Swap{v.Seat, Seat(holder), cards})
		}
	}
	return given
}

// Unplaced is [View.UnseenCards] without [View.Given]: the cards that anyone may hold.
func (v View) Unplaced() Cards {
	unplaced := v.UnseenCards()
	for _, given := range v.Given() {
		unplaced, _ = unplaced.without(given.Cards)
	}
	return unplaced
}

// Suppose is the position as it would be if the seats held these hands. During
// the swap it is the start of play. It keeps v, which must not change afterwards.
func (v *View) Suppose(hands []Hand) Position { return v.SupposeSuits(hands, nil) }

// SupposeSuits is [View.Suppose] with the suits of the same hands, if there are any.
func (v *View) SupposeSuits(hands []Hand, cards []CardSet) Position {
	p := NewPosition(&v.Rules, hands, v.Turn)
	p.trick, p.ranked = v.Trick, v.Ranked()
	if cards != nil {
		p.SetSuits(cards)
	}
	if v.Giving != 0 {
		p.turn = v.Ranks.SeatOf(v.Rules.openingRank())
		p.begin(v.Ranked(), cards)
	}
	for _, seat := range v.Demoted {
		p.demote(seat)
	}
	for _, seat := range v.Finish {
		if p.holding.Has(seat) {
			p.finish(seat)
		}
	}
	return p
}
