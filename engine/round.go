package engine

import "slices"

// Move is a play, or with no cards a pass.
type Move struct {
	Seat  Seat  `json:"seat"`
	Cards Cards `json:"cards"`

	// What goes with it (11.8). A view has the gift only for its two players.
	Give    Cards `json:"give,omitempty"`
	Discard Cards `json:"discard,omitempty"`
}

// Step is a move and what came of it.
type Step struct {
	Move
	Outcome
	Play   Play
	On     Trick // as it was before the move
	OnTurn bool  // false for a flight out of turn
	Given  int   // how many cards went to the seat To
	Place  Rank  // where the mover finished if these were their last cards, else NoRank
}

// Round is one round from the deal to the finish. It knows every card, so
// players get a [View] of it.
type Round struct {
	rules  Rules
	ranks  Ranks
	opener Seat
	dealt  []Cards

	// A hand is replaced and never edited, and the lists only grow, so views
	// can share them.
	hands   []Cards
	swaps   []Swap
	steps   []Step
	demoted []Seat

	pairs    []Pair // those still swapping
	owed     [MaxSeats]Cards
	position Position
}

// newRound starts a round. The caller goes on to demand each pair's tribute.
func newRound(rules Rules, ranks Ranks, hands []Cards, opener Seat) *Round {
	r := &Round{rules: rules, ranks: ranks, opener: opener, pairs: rules.Pairs(ranks)}
	for _, hand := range hands {
		r.dealt = append(r.dealt, rules.Sorted(hand))
	}
	r.hands = slices.Clone(r.dealt)
	r.resetPosition()
	return r
}

// resetPosition puts the hands as they are now at the start of play.
func (r *Round) resetPosition() {
	hands, cards := make([]Hand, len(r.hands)), make([]CardSet, len(r.hands))
	for seat, hand := range r.hands {
		hands[seat], cards[seat] = r.rules.HandOf(hand), r.rules.CardSetOf(hand)
	}
	r.position = NewPosition(&r.rules, hands, r.opener)
	r.position.SetSuits(cards)
	r.position.begin(len(r.ranks) > 0, cards)
}

// Turn is the seat on turn: NoSeat during the swap and once the round is over.
func (r *Round) Turn() Seat {
	if len(r.pairs) > 0 {
		return NoSeat
	}
	return r.position.Turn()
}

// Over reports whether the round has finished.
func (r *Round) Over() bool { return r.position.Over() }

// Play is [Round.Make] for a move with which the weakest cards go, if any must.
func (r *Round) Play(seat Seat, cards Cards) error {
	if r.rules.Parts() {
		return r.Make(r.View(seat).Move(cards, nil))
	}
	return r.Make(Move{Seat: seat, Cards: cards})
}

// Make makes a move, or says why it is illegal and changes nothing.
// No cards are a pass, and a run comes in its written order.
func (r *Round) Make(move Move) error {
	seat, cards := move.Seat, move.Cards
	switch {
	case r.Over():
		return ErrRoundOver
	case len(r.pairs) > 0:
		return errSwapping
	}
	rest, err := r.hands[seat].without(cards)
	if err != nil {
		return err
	}
	play, err := r.rules.PlayOn(r.position.Trick(), cards)
	if err != nil {
		return r.position.withWanted(seat, err)
	}
	if err := r.position.check(seat, play); err != nil {
		return err
	}
	if rest, err = r.rules.checkParting(move, play, rest); err != nil {
		return err
	}

	r.hands[seat] = rest
	move = Move{seat, append(Cards(nil), cards...), append(Cards(nil), move.Give...), append(Cards(nil), move.Discard...)}
	step := Step{Move: move, Play: play, On: r.position.Trick(), OnTurn: seat == r.Turn(), Given: len(move.Give)}
	if step.Outcome = r.position.ApplyWith(move, play); step.To != NoSeat {
		r.hands[step.To] = r.rules.Sorted(r.hands[step.To], move.Give)
	}
	step.Place = r.position.Place(seat)
	r.steps = append(r.steps, step)
	if step.Effects.Has(FinishesFoul) {
		r.demoted = append(r.demoted, seat)
	}
	if step.Effects.Has(FellsPresident) {
		r.demoted, r.hands[presidentsSeat] = append(r.demoted, presidentsSeat), nil
	}
	return nil
}

// Flyers is who can fly out of turn now, leftward from the top play (5.7).
func (r *Round) Flyers() []Seat {
	t := r.position.Trick()
	if !r.rules.Flying || !t.Open() {
		return nil
	}
	var flyers []Seat
	for i := 1; i < r.rules.Seats; i++ {
		seat := Seat((int(t.Maker) + i) % r.rules.Seats)
		if seat != r.Turn() && len(r.position.Plays(seat, nil)) > 0 {
			flyers = append(flyers, seat)
		}
	}
	return flyers
}

// Place is where seat finished, or NoRank while it still plays.
func (r *Round) Place(seat Seat) Rank { return r.position.Place(seat) }

// Finish is the seats that have finished so far, from first place to the first
// free one. So it lacks those sent to the last places until the round is over.
func (r *Round) Finish() []Seat {
	taken := r.rules.Seats
	if !r.Over() {
		taken -= r.position.holding.Len() + len(r.demoted)
	}
	finish := make([]Seat, taken)
	for seat := range Seat(r.rules.Seats) {
		if place := r.Place(seat); place != NoRank && int(place) < taken {
			finish[place] = seat
		}
	}
	return finish
}
