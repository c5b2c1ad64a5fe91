package table

import (
	"slices"

	"president/engine"
	"president/engine/message"
)

// reseating reports whether the next deal lays the seats out afresh, in place of 8.4 and 8.5.
func (t *Table) reseating() bool {
	return t.seatsWanted() != len(t.seats) || t.Coming().Options.AutoSeats && len(t.waiting()) > 0 && t.staying() < len(t.seats)
}

// reseat makes the seats as many as are wanted, given them best first (8.12). Those who
// stay keep their order, and whoever is new enters in the middle.
func (t *Table) reseat(seats []*seat) []*seat {
	want, waiting := t.seatsWanted(), t.waiting()
	entering := waiting[:min(len(waiting), max(0, want-t.staying()))]
	for _, at := range t.openSeats(t.now) {
		if s := t.seats[at]; len(seats)+len(entering) > want {
			seats = slices.DeleteFunc(seats, func(other *seat) bool { return other == s })
			if s.owner != nil {
				t.giveUpSeat(s.owner, !t.config.Quick, errGoneTooLong)
			}
		}
	}
	for _, s := range seats[min(want, len(seats)):] {
		t.queue = append(t.queue, s.owner)
		t.announce(crowdedOut, s.owner.Player)
	}

	t.seats = seats[:min(want, len(seats))]
	at := len(t.seats)
	if t.round != nil {
		at = (at + 1) / 2
	}
	for _, p := range entering {
		t.seats = slices.Insert(t.seats, at, t.seatFor(p, engine.NoRank))
		t.announce(tookNewSeat, p.Player)
		at++
	}
	for len(t.seats) < want {
		t.seats = slices.Insert(t.seats, at, t.botSeat(engine.NoRank))
	}
	return slices.Clone(t.seats)
}

// seatFor is a seat for someone from the queue.
func (t *Table) seatFor(p *person, rank engine.Rank) *seat {
	t.dismiss(p.ID)
	t.seatings++
	p.claim = false
	return &seat{owner: p, rank: rank, score: t.scoreOf(p.Player), taken: t.seatings}
}

// giveUpSeat sees to someone whose hold has run out: they sit out, or go to the lobby.
func (t *Table) giveUpSeat(p *person, claim bool, why message.Message) {
	if p.connected() {
		t.sitOut(p, claim)
	} else {
		t.release(p, why)
	}
}

// gather seats those who wait for the first deal, and puts any change in force.
func (t *Table) gather() {
	if t.reseating() {
		t.reseat(slices.Clone(t.seats))
	} else {
		t.handOver(t.handovers(t.now))
	}
	t.takeUpNext()
}
