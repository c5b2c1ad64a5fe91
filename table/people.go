package table

import (
	"slices"
	"time"

	"president/engine"
)

// PlayerID tells players apart for as long as they are known.
type PlayerID string

// Player is someone who comes to a table. The name must be clean.
type Player struct {
	ID    PlayerID
	Name  string
	Guest bool // has no key, and so another ID on each visit
}

// person is a human at the table: seated, queued, sitting out or watching.
type person struct {
	Player
	quick   bool
	covered bool      // a page hides the table from their connection
	dropped time.Time // zero while connected

	autoPass bool // 7.5
	reads    bool // 7.8
	claim    bool // gave up a seat to sit out, and so comes before the queue (8.14)

	seen     time.Time // when they last did something
	idle     bool      // the table has waited for them as its host for too long (8.10)
	newTerms time.Time // when they were last given terms that they may not like (9.6)
}

func (p *person) connected() bool { return p.dropped.IsZero() }

// players is the humans who keep the table open: seated, queued, then sitting out (8.1).
func (t *Table) players() []*person {
	players := make([]*person, 0, len(t.seats))
	for _, s := range t.seats {
		if s.owner != nil {
			players = append(players, s.owner)
		}
	}
	return append(append(players, t.queue...), t.sittingOut...)
}

func (t *Table) everyone() []*person { return append(t.players(), t.watchers...) }

// waiting is the queue without those whose connection has dropped (8.7).
func (t *Table) waiting() []*person { return present(t.queue) }

func present(people []*person) []*person {
	return slices.DeleteFunc(slices.Clone(people), func(p *person) bool { return !p.connected() })
}

func (t *Table) find(id PlayerID) (*person, error) {
	everyone := t.everyone()
	if i := slices.IndexFunc(everyone, is(id)); i >= 0 {
		return everyone[i], nil
	}
	return nil, errNotHere
}

func is(id PlayerID) func(*person) bool {
	return func(p *person) bool { return p.ID == id }
}

// Plays reports whether a player has a seat or a place in the queue.
func (t *Table) Plays(id PlayerID) bool {
	return t.seatOf(id) != engine.NoSeat || slices.ContainsFunc(t.queue, is(id))
}

// dismiss takes someone off whichever list they are on, if they have no seat.
func (t *Table) dismiss(id PlayerID) {
	t.queue = slices.DeleteFunc(t.queue, is(id))
	t.sittingOut = slices.DeleteFunc(t.sittingOut, is(id))
	t.watchers = slices.DeleteFunc(t.watchers, is(id))
	t.effects.Changed = true
}

func (c Join) apply(t *Table) error {
	if t.Plays(c.Player.ID) {
		return ErrAlreadyHere
	}
	t.dismiss(c.Player.ID) // a watcher may join
	p := &person{Player: c.Player, quick: c.Quick, seen: t.now}
	if len(t.players()) > 0 && t.isTighter(t.Coming().Options, Options{}) {
		p.newTerms = t.now // the lobby's list does not show the clock
	}
	t.queue = append(t.queue, p)
	t.scoreOf(c.Player)
	if t.phase() != Gathering || !t.getsSeat(p) {
		t.announce(joinedQueue, c.Player)
	}
	return nil
}

func (c Watch) apply(t *Table) error {
	if _, err := t.find(c.Player.ID); err == nil {
		return ErrAlreadyHere
	}
	t.watchers = append(t.watchers, &person{Player: c.Player, seen: t.now})
	t.effects.Changed = true
	return nil
}

func (c Leave) apply(t *Table) error {
	p, err := t.find(c.Player)
	if err != nil {
		return err
	}
	if at := t.seatOf(p.ID); at != engine.NoSeat {
		if t.round != nil {
			t.depart(at, c.How)
		}
		t.vacate(at)
	}
	t.dismiss(p.ID)
	return nil
}

func (c Rename) apply(t *Table) error {
	rename := func(name *string) {
		if t.pause.by == *name {
			t.pause.by = c.Name
		}
		*name, t.effects.Changed = c.Name, true
	}
	if p, err := t.find(c.Player); err == nil {
		rename(&p.Name)
	}
	if score := t.findScore(c.Player); score != nil {
		rename(&score.Name)
	}
	t.evenings = renameIn(t.evenings, c.Player, Player{ID: c.Player, Name: c.Name})
	if at := slices.Index(t.DealtTo(), c.Player); at >= 0 {
		rename(&t.lineup[at].Name)
	}
	return nil
}

func (c Drop) apply(t *Table) error {
	p, err := t.find(c.Player)
	if err != nil || !p.connected() {
		return err
	}
	p.dropped, p.covered, t.effects.Changed = t.now, false, true
	if at := t.seatOf(p.ID); at != engine.NoSeat {
		t.goAway(t.seats[at], lostConnection)
	}
	return nil
}

func (c Return) apply(t *Table) error {
	p, err := t.find(c.Player)
	if err != nil {
		return err
	}
	p.dropped, p.covered, t.effects.Changed = time.Time{}, false, true
	t.see(p.ID)
	if at := t.seatOf(p.ID); at != engine.NoSeat {
		t.resume(t.seats[at])
		t.noteReturn(at)
	}
	return nil
}

// holdEnds is when a dropped person's place runs out; zero while connected.
func (t *Table) holdEnds(p *person) time.Time {
	if p.connected() {
		return time.Time{}
	}
	ends := p.dropped.Add(t.config.Timing.SeatHold)
	if t.paused() && !slices.Contains(t.watchers, p) {
		return later(ends, t.pause.since.Add(longestPause))
	}
	return ends
}

// getsSeat reports whether someone in the queue has a seat at the next deal, as things stand.
func (t *Table) getsSeat(p *person) bool {
	place := slices.Index(t.waiting(), p)
	return place == 0 && t.phase() != Gathering && !t.reseating() || place >= 0 && place < t.seatsWanted()-t.staying()
}

// see notes that someone has done something.
func (t *Table) see(id PlayerID) {
	if p, err := t.find(id); err == nil {
		p.seen, p.idle = t.now, false
	}
	if id == t.host {
		t.dealAsked = time.Time{}
	}
}

// closesAt is when every player will have been gone for the hold (8.8); zero
// while one of them is connected.
func (t *Table) closesAt() time.Time {
	switch {
	case t.isMatch() && t.match.over:
		return t.now
	case t.isMatch() && len(t.players()) > 0:
		return time.Time{}
	}
	last := t.now // with no players at all, at once (8.1)
	for i, p := range t.players() {
		if p.connected() {
			return time.Time{}
		}
		if ends := t.holdEnds(p); i == 0 || ends.After(last) {
			last = ends
		}
	}
	return last
}

func (t *Table) abandoned() bool {
	at := t.closesAt()
	return !at.IsZero() && !at.After(t.now)
}

// Everyone is all who are at the table: seated, queued, sitting out or watching.
func (t *Table) Everyone() []Player {
	return convert(t.everyone(), func(p *person) Player { return p.Player })
}
