package engine

// Trick is the state of the trick in progress. All of it is public knowledge.
type Trick struct {
	Top    Play    // the play to answer; a pass before the lead
	Maker  Seat    // who made it
	Run    uint8   // cards of its value that lie together on top of the pile (5.7)
	ToAct  SeatSet // who is still to act, the seat on turn included (5.3)
	Passed SeatSet // who has passed in this trick
}

// Open reports whether the trick has been led.
func (t Trick) Open() bool { return !t.Top.IsPass() }

// Position is a round after the swap, without suits or history. It is a plain
// value: copy it to try a move.
type Position struct {
	rules   *Rules
	hands   [MaxSeats]Hand
	places  [MaxSeats]Rank
	trick   Trick
	holding SeatSet
	turn    Seat
}

// Outcome is what a move brought about, besides the cards leaving the hand.
type Outcome struct {
	Taker   Seat    // who took the trick if the move ended it, else NoSeat
	Skipped Seat    // who lost their turn to it (5.6), else NoSeat
	Unarmed SeatSet // who a joker duel passed over, for lack of a colour joker (5.5)
	Flew    bool    // it was a flight (5.7)
	Cleared bool    // its value ended the trick at once, as a 2 or a joker may (5.4, 5.5)
}

// NewPosition is the start of play, with these hands by seat. It keeps rules,
// which must not change afterwards.
func NewPosition(rules *Rules, hands []Hand, leader Seat) Position {
	p := Position{rules: rules, turn: leader, holding: 1<<len(hands) - 1}
	copy(p.hands[:], hands)
	for seat := range p.places {
		p.places[seat] = NoRank
	}
	return p
}

// Rules is the rule set being played.
func (p *Position) Rules() *Rules { return p.rules }

// Hand is what seat holds.
func (p *Position) Hand(seat Seat) Hand { return p.hands[seat] }

// Trick is the trick in progress.
func (p *Position) Trick() Trick { return p.trick }

// Turn is the seat on turn, or NoSeat once the round is over.
func (p *Position) Turn() Seat { return p.turn }

// Over reports whether every place is taken.
func (p *Position) Over() bool { return p.turn == NoSeat }

// Place is where seat finished, or NoRank while it still plays.
func (p *Position) Place(seat Seat) Rank { return p.places[seat] }

// Apply makes a move that [Position.Plays] listed for seat. It checks nothing.
func (p *Position) Apply(seat Seat, play Play) Outcome {
	r, t := p.rules, &p.trick
	out := Outcome{Taker: NoSeat, Skipped: NoSeat}
	if play.IsPass() {
		t.ToAct &^= only(seat)
		t.Passed |= only(seat)
		out.Taker, out.Unarmed = p.moveOn(seat)
		return out
	}

	equal := t.Open() && play.Value == t.Top.Value
	if !equal {
		t.Run = 0
	}
	if !t.Open() || !r.OneTrip {
		t.ToAct = p.holding
		if r.FinalPass {
			t.ToAct &^= t.Passed
		}
	}
	t.ToAct &^= only(seat)
	t.Top, t.Maker = play, seat
	t.Run += play.Count
	out.Flew = equal && r.Flying && t.Run == flightSize

	if p.hands[seat] -= play.Hand(); p.hands[seat] == 0 {
		p.finish(seat)
		if p.holding.Len() == 1 {
			p.finish(p.holding.after(seat))
			p.trick, p.turn = Trick{}, NoSeat
			out.Taker = seat
			return out
		}
	}

	switch {
	case out.Flew:
		t.ToAct = 0
	case r.clears(play.Value):
		t.ToAct, out.Cleared = 0, true
	case equal && t.ToAct != 0:
		out.Skipped = t.ToAct.after(seat)
		t.ToAct &^= only(out.Skipped)
	}
	out.Taker, out.Unarmed = p.moveOn(seat)
	out.Cleared = out.Cleared || r.isTrump(play.Value) && out.Taker != NoSeat
	return out
}

func (p *Position) finish(seat Seat) {
	p.places[seat] = Rank(p.rules.Seats - p.holding.Len())
	p.holding &^= only(seat)
}

// moveOn hands the turn on from seat. If that ends the trick it returns the
// taker, and otherwise NoSeat.
func (p *Position) moveOn(seat Seat) (taker Seat, unarmed SeatSet) {
	t := &p.trick
	for t.ToAct != 0 {
		p.turn = t.ToAct.after(seat)
		// In a joker duel, seats leave the list only as the turn reaches
		// them, so that the list tells no more than the wait does (5.5).
		if !p.rules.isTrump(t.Top.Value) || p.hands[p.turn].Count(ColourJoker) > 0 {
			return NoSeat, unarmed
		}
		t.ToAct &^= only(p.turn)
		unarmed |= only(p.turn)
	}
	taker = t.Maker
	p.turn = p.holding.after(taker - 1) // the taker, or if out the next with cards (5.8)
	*t = Trick{}
	return taker, unarmed
}
