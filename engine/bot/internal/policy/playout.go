package policy

import (
	"president/engine"
	"president/engine/bot/internal/sight"
)

// Playout is an imagined round. It is a plain value: copy it to try a move.
type Playout struct {
	position  engine.Position
	ranks     engine.Ranks
	counts    sight.Counts
	left      engine.Hand // in all hands together, and set aside
	leftCards engine.CardSet
	toOffer   engine.Seat // the next seat to be offered a flight, or NoSeat
}

// NewPlayout starts from a position that agrees with a sight.
func NewPlayout(position engine.Position, s *sight.Sight) Playout {
	p := Playout{position: position, ranks: s.Ranks, left: s.Hand + s.Unseen, leftCards: s.Cards.Plus(s.UnseenCards), toOffer: engine.NoSeat}
	for seat := range engine.Seat(s.Rules.Seats) {
		p.counts[seat] = uint8(position.Hand(seat).Len())
	}
	return p
}

// Place is where a seat finished, or NoRank while it still plays.
func (p *Playout) Place(seat engine.Seat) engine.Rank { return p.position.Place(seat) }

// Over reports whether every place is taken.
func (p *Playout) Over() bool { return p.position.Over() }

// Next is who decides next, and appends their choices. Whoever can fly on the
// last play is asked before the seat on turn.
func (p *Playout) Next(plays []engine.Play) (engine.Seat, []engine.Play) {
	pos := &p.position
	for p.toOffer != engine.NoSeat {
		seat := p.toOffer
		if p.toOffer = p.after(seat); p.toOffer == pos.Trick().Maker {
			p.toOffer = engine.NoSeat
		}
		if seat == pos.Turn() {
			continue
		}
		if flights := pos.Plays(seat, plays); len(flights) > 0 {
			return seat, append(flights, engine.Play{})
		}
	}
	return pos.Turn(), pos.Plays(pos.Turn(), plays)
}

func (p *Playout) after(seat engine.Seat) engine.Seat {
	if int(seat)+1 == p.position.Rules().Seats {
		return 0
	}
	return seat + 1
}

// Look sets s to what a seat can see.
func (p *Playout) Look(seat engine.Seat, s *sight.Sight) {
	pos := &p.position
	s.Rules, s.Ranks, s.Seat, s.Trick, s.Counts = pos.Rules(), p.ranks, seat, pos.Trick(), p.counts
	s.Hand, s.Cards = pos.Hand(seat), pos.CardSet(seat)
	s.Unseen, s.UnseenCards = p.left-s.Hand, p.leftCards.Without(s.Cards)
	s.Count()
}

// Apply makes a move, and parts with what [sight.Sight.Spare] says. Out of turn, a pass declines a flight.
func (p *Playout) Apply(seat engine.Seat, play engine.Play) {
	var with engine.Cards
	if pos := &p.position; pos.Rules().Parts() {
		s := sight.Sight{Rules: pos.Rules(), Trick: pos.Trick(), Hand: pos.Hand(seat), Cards: pos.CardSet(seat)}
		with = s.Spare(make(engine.Cards, 0, 4), play)
	}
	p.ApplyWith(seat, play, with)
}

// ApplyWith is [Playout.Apply] with the cards that go with the play, the gift first.
func (p *Playout) ApplyWith(seat engine.Seat, play engine.Play, with engine.Cards) {
	pos := &p.position
	if play.IsPass() {
		if seat == pos.Turn() {
			pos.Apply(seat, play)
		}
		return
	}
	var outcome engine.Outcome
	if len(with) == 0 {
		outcome = pos.Apply(seat, play)
	} else {
		outcome = p.part(seat, play, with)
	}
	if outcome.Effects.Has(engine.FellsPresident) {
		p.counts[pos.Rules().SeatOf(0)] = 0
	}
	p.counts[seat] -= play.Count
	p.left, p.leftCards, p.toOffer = p.left-play.Hand(), p.leftCards.Without(play.CardSet()), engine.NoSeat
	if pos.Rules().Flying && outcome.Taker == engine.NoSeat {
		p.toOffer = p.after(seat)
	}
}

// part makes a play that cards go with, and keeps count of those.
func (p *Playout) part(seat engine.Seat, play engine.Play, with engine.Cards) engine.Outcome {
	r := p.position.Rules()
	gift := r.PartingOf(play, int(p.counts[seat])).Give
	move := engine.Move{Seat: seat, Give: with[:gift], Discard: with[gift:]}
	outcome := p.position.ApplyWith(move, play)
	if p.counts[seat] -= uint8(len(with)); gift > 0 {
		p.counts[outcome.To] += uint8(gift)
	}
	p.left, p.leftCards = p.left-r.HandOf(move.Discard), p.leftCards.Without(r.CardSetOf(move.Discard))
	return outcome
}

// ChoosesParting reports whether some of a seat's other cards go with a play, and not all.
func (p *Playout) ChoosesParting(seat engine.Seat, play engine.Play) bool {
	held := int(p.counts[seat])
	due := p.position.Rules().PartingOf(play, held).Len()
	return due > 0 && int(play.Count)+due < held
}
