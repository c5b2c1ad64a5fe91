package bot

import "president/engine"

// playout plays imagined rounds to the end by the rules of thumb.
type playout struct {
	position engine.Position
	hasty    engine.SeatSet
	counts   [engine.MaxSeats]int
	left     engine.Hand // in all hands together, and set aside
	buf      [engine.MaxPlays]engine.Play
}

func (p *playout) start(position engine.Position, w *world) {
	p.position, p.hasty, p.left = position, w.hasty, w.aside
	for seat := range engine.Seat(position.Rules().Seats) {
		p.counts[seat] = position.Hand(seat).Len()
		p.left += position.Hand(seat)
	}
}

// finish plays on until seat has its place.
func (p *playout) finish(seat engine.Seat) engine.Rank {
	for pos := &p.position; pos.Place(seat) == engine.NoRank; {
		turn := pos.Turn()
		p.apply(turn, p.choose(turn, pos.Plays(turn, p.buf[:0])))
	}
	return p.position.Place(seat)
}

func (p *playout) choose(seat engine.Seat, legal []engine.Play) engine.Play {
	if len(legal) == 1 || p.hasty.Has(seat) {
		return legal[0]
	}
	pos := &p.position
	s := sight{rules: pos.Rules(), seat: seat, hand: pos.Hand(seat), cards: pos.CardSet(seat), unseen: p.left - pos.Hand(seat), trick: pos.Trick()}
	s.count(p.counts[:s.rules.Seats])
	return sensible.move(&s, legal)
}

// apply makes a move, and then any flight that it draws.
func (p *playout) apply(seat engine.Seat, play engine.Play) {
	pos := &p.position
	if pos.Apply(seat, play).Effects.Has(engine.FellsPresident) {
		p.counts[pos.Rules().SeatOf(0)] = 0
	}
	p.counts[seat] -= int(play.Count)
	p.left -= play.Hand()
	if play.IsPass() || !pos.Rules().Flying || !pos.Trick().Open() {
		return
	}
	seats := engine.Seat(pos.Rules().Seats)
	for flyer := (seat + 1) % seats; flyer != seat; flyer = (flyer + 1) % seats {
		if flyer == pos.Turn() {
			continue
		}
		if flight := p.choose(flyer, append(pos.Plays(flyer, p.buf[:0]), engine.Play{})); !flight.IsPass() {
			p.apply(flyer, flight)
			return
		}
	}
}
