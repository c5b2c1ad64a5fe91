package table

import (
	"cmp"
	"math/rand/v2"
	"time"

	"president/engine"
)

// match is what a tournament's table has of its own (section 12). It has no host and waits
// for nobody, and it closes when its game's results have been seen.
type match struct {
	deserted bool // no player of the whole tournament is connected
	over     bool
}

// Start seats a roster at a tournament's new table, among bots, and deals. Each player is
// waited for as after a restart, until their [Return].
type Start struct{ Roster []Player }

// Direct brings a tournament's table in line with the tournament.
type Direct struct {
	PausedBy string
	Deserted bool
}

// NewMatch is a tournament's table, which waits for its [Start].
func NewMatch(config Config, rng *rand.Rand, now time.Time) *Table {
	t := New(config, rng, now)
	t.match = new(match)
	return t
}

func (t *Table) isMatch() bool { return t.match != nil }

func (c Start) apply(t *Table) error {
	for i, at := range t.rng.Perm(len(t.seats))[:len(c.Roster)] {
		t.seats[at] = t.seatFor(&person{Player: c.Roster[i], seen: t.now, dropped: t.now}, engine.NoRank)
	}
	t.company = true
	t.deal()
	return nil
}

func (c Direct) apply(t *Table) error {
	t.match.deserted = c.Deserted
	switch {
	case t.pause.by == c.PausedBy:
		return nil
	case c.PausedBy == "":
		t.endPause(Player{})
	case t.paused():
		t.pause.by = c.PausedBy
	default:
		t.pause = pause{c.PausedBy, t.now}
		t.interrupt("")
	}
	t.effects.Changed = true
	return nil
}

// withClocks gives a server that has none the usual ones.
func (tm Timing) withClocks() Timing {
	tm.Turn = cmp.Or(tm.Turn, usualTurn)
	tm.Swap = cmp.Or(tm.Swap, tm.Turn)
	return tm
}

// Paced is a pause for the eye under these options.
func (o Options) Paced(server Timing, pause time.Duration) time.Duration {
	return o.timing(server).paced(pause)
}

// OwnPlaces is where those people finished whose own the last round was (8.19).
func (t *Table) OwnPlaces() map[PlayerID]engine.Rank {
	places := map[PlayerID]engine.Rank{}
	for at, earner := range t.earners() {
		if earner.Player != "" && t.isOwn(engine.Seat(at)) {
			places[earner.Player] = t.round.Place(engine.Seat(at))
		}
	}
	return places
}
