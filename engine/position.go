package engine

// Position is a round after the swap, without history. It is a plain value: copy
// it to try a move. It knows suits only once it is told them, and until then plays
// without runs, locks and the 3 of spades.
type Position struct {
	rules   *Rules
	hands   [MaxSeats]Hand
	places  [MaxSeats]Rank
	trick   Trick
	holding SeatSet
	turn    Seat
	demoted uint8 // how many places are taken from the bottom

	hasEffects bool
	ranked     bool
	suited     bool
	cards      [MaxSeats]CardSet
}

// Outcome is what a move brought about, besides the cards leaving the hand.
type Outcome struct {
	Taker   Seat    // who took the trick if the move ended it, else NoSeat
	To      Seat    // who was given cards with it (11.8), else NoSeat
	Skipped SeatSet // who lost their turn to it (5.6)
	Unarmed SeatSet // who a joker duel passed over, for lack of a colour joker (5.5)
	Flew    bool    // it was a flight (5.7)
	Cleared bool    // its cards ended the trick at once: a 2, a joker (5.4, 5.5), or as Effects says
	Effects Effects
}

// NewPosition is the start of play, with these hands by seat. It keeps rules,
// which must not change afterwards.
func NewPosition(rules *Rules, hands []Hand, leader Seat) Position {
	p := Position{rules: rules, turn: leader, holding: 1<<len(hands) - 1, hasEffects: rules.hasEffects()}
	copy(p.hands[:], hands)
	for seat := range p.places {
		p.places[seat] = NoRank
	}
	return p
}

// SetSuits tells the position the same hands with their suits. It does nothing under
// rules where they do not matter.
func (p *Position) SetSuits(cards []CardSet) {
	if p.suited = p.rules.SuitsMatter(); p.suited {
		copy(p.cards[:], cards)
	}
}

// Rules is the rule set being played.
func (p *Position) Rules() *Rules { return p.rules }

// Hand is what seat holds.
func (p *Position) Hand(seat Seat) Hand { return p.hands[seat] }

// CardSet is what seat holds with its suits, if the position knows them.
func (p *Position) CardSet(seat Seat) CardSet { return p.cards[seat] }

// Trick is the trick in progress.
func (p *Position) Trick() Trick { return p.trick }

// Turn is the seat on turn, or NoSeat once the round is over.
func (p *Position) Turn() Seat { return p.turn }

// Over reports whether every place is taken.
func (p *Position) Over() bool { return p.turn == NoSeat }

// Place is where seat finished, or NoRank while it still plays.
func (p *Position) Place(seat Seat) Rank { return p.places[seat] }

// Apply makes a move that [Position.Plays] listed for seat. It checks nothing. Where
// cards go with the play, the weakest do.
func (p *Position) Apply(seat Seat, play Play) Outcome { return p.apply(seat, play, nil) }

// ApplyWith is [Position.Apply] for the play of a move, with that move's gift and discard.
func (p *Position) ApplyWith(move Move, play Play) Outcome {
	if len(move.Give)+len(move.Discard) == 0 {
		return p.apply(move.Seat, play, nil)
	}
	return p.apply(move.Seat, play, &[2]lot{p.lotOf(move.Give), p.lotOf(move.Discard)})
}

func (p *Position) apply(seat Seat, play Play, with *[2]lot) Outcome {
	r, t := p.rules, &p.trick
	out := Outcome{Taker: NoSeat, To: NoSeat}
	if play.IsPass() {
		t.ToAct &^= only(seat)
		if !t.MustMatch {
			t.Passed |= only(seat)
		}
		t.MustMatch = false
		out.Taker, out.Unarmed = p.moveOn(seat)
		return out
	}

	if p.hasEffects {
		out.Effects = r.EffectsOf(*t, play)
	}
	if !t.led() || !r.OneTrip {
		t.ToAct = p.holding
		if r.FinalPass {
			t.ToAct &^= t.Passed
		}
	}
	t.ToAct &^= only(seat)
	together := t.together(play)
	out.Flew = r.Flying && together == flightSize && play.Count < flightSize

	if play.form == 0 { // the usual case, without a call
		p.hands[seat] -= play.setHand()
	} else {
		p.hands[seat] -= play.Hand()
		p.cards[seat] = p.cards[seat].Without(play.CardSet())
	}
	if r.Parts() {
		out.To = p.part(seat, play, with)
	}
	if p.hands[seat] == 0 {
		if out.Effects |= p.goOut(seat, play); p.Over() {
			out.Taker, out.Effects = seat, out.Effects&(FinishesFoul|FellsPresident)
			return out
		}
	}

	switch {
	case out.Flew:
		t.ToAct = 0
	case r.clears(t, play) || out.Effects.Has(Clearing):
		t.ToAct, out.Cleared = 0, true
	case r.EqualSkips && t.isMatch(play):
		out.Skipped = t.skip(seat, 1+play.has(r.powers.skip))
	case r.powers.skip != 0:
		out.Skipped = t.skip(seat, play.has(r.powers.skip))
	}
	t.Top, t.Maker, t.Run, t.MustHold = play, seat, together, false
	if p.hasEffects {
		t.undergo(out.Effects)
	}
	if out.Taker, out.Unarmed = p.moveOn(seat); out.Taker != NoSeat {
		out.Cleared = out.Cleared || r.isTrump(play.Value)
		out.Effects &^= untilTrickEnds
	}
	return out
}

// goOut places a seat that has played its last cards, and anyone whose place
// follows from that (6.1, 10.10, 10.11).
func (p *Position) goOut(seat Seat, play Play) Effects {
	var effects Effects
	if p.rules.IsFoul(p.trick, play) {
		effects = FinishesFoul
		p.demote(seat)
	} else {
		p.finish(seat)
	}
	// A President who alone has cards is simply last to finish: a fall would leave nobody.
	if president := presidentsSeat; p.rules.PresidentFalls && p.ranked && p.places[seat] == 0 &&
		p.holding.Has(president) && p.holding.Len() > 1 {
		effects = FellsPresident
		p.demote(president)
		p.hands[president], p.cards[president] = 0, CardSet{}
		p.trick.ToAct &^= only(president)
	}
	if p.holding.Len() == 1 {
		p.finish(p.holding.after(seat))
		p.trick, p.turn = Trick{}, NoSeat
	}
	return effects
}

// finish gives seat the best free place.
func (p *Position) finish(seat Seat) {
	p.places[seat] = Rank(p.rules.Seats - p.holding.Len() - int(p.demoted))
	p.holding &^= only(seat)
}

// demote gives seat the worst free place.
func (p *Position) demote(seat Seat) {
	p.places[seat] = p.rules.LastRank() - Rank(p.demoted)
	p.holding &^= only(seat)
	p.demoted++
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
	*t = Trick{Revolution: t.Revolution}
	return taker, unarmed
}
