package table

import (
	"cmp"
	"slices"
	"time"

	"president/engine"
)

// What another player does must not cost anyone rating on terms that they had no time to
// see and to leave (9.6).
const (
	timeToSee     = 15 * time.Second // new terms, and to ask to leave
	attentionSpan = 30 * time.Second // after which someone who has done nothing may have stepped away
	usualTurn     = 15 * time.Second // on a server that has no clock
)

// noteChange gives the others time to see a change of setup that bears on their rating.
func (t *Table) noteChange(by PlayerID, was Setup) {
	now := t.Coming()
	if now.Rules == was.Rules && now.Bots == was.Bots && now.Options.Unrated == was.Options.Unrated &&
		now.Options.AutoSeats == was.Options.AutoSeats && !t.isTighter(now.Options, was.Options) {
		return
	}
	for _, p := range t.players() {
		if p.ID != by {
			p.newTerms = t.now
		}
	}
}

// doubtOthers marks those who may not be looking when someone deals after a wait.
func (t *Table) doubtOthers() {
	for at, s := range t.seats {
		if s.owner != nil && t.now.Sub(s.owner.seen) > attentionSpan {
			t.lineup[at].Doubtful = true
		}
	}
}

// interrupt marks all but one player as having been stopped, or set going, by someone else.
func (t *Table) interrupt(by PlayerID) {
	for at := range t.lineup {
		if e := &t.lineup[at]; e.Player != "" && e.Player != by && !t.isOut(engine.Seat(at)) {
			e.Unwarned = true
		}
	}
}

// standIn notes that a bot or the clock is about to act for a seat.
func (t *Table) standIn(at engine.Seat) {
	e := &t.lineup[at]
	e.Spared = e.Spared || e.Unwarned || e.Excused
	e.Interrupted = e.Interrupted || e.Unwarned
	if e.Player != "" {
		t.covered = t.covered.With(t.round, at)
	}
}

// noteReturn notes that a seat's owner has shown that they are there.
func (t *Table) noteReturn(at engine.Seat) {
	if t.round != nil {
		t.lineup[at].Interrupted = false
	}
}

// holdUp is who keeps the others waiting, by a pause or by a turn longer than the server's,
// and from when. The name is empty if nobody does.
func (t *Table) holdUp() (name string, from time.Time) {
	at := engine.NoSeat
	switch phase := t.phase(); {
	case !t.inRound(), t.deserted, t.stopped:
	case t.paused():
		return t.pause.by, t.pause.since
	case phase == Swapping:
		at = t.giver((*seat).attended)
	case t.seats[t.round.Turn()].attended():
		at = t.round.Turn()
	}
	if at == engine.NoSeat {
		return "", time.Time{}
	}
	return t.seats[at].name(), t.since.Add(max(t.config.Timing.Turn, t.config.Timing.Swap, usualTurn))
}

// keptWaiting is the entrants whom a player's hold-up could still cost rating.
func (t *Table) keptWaiting(by string) (waiting []*entrant) {
	for at := range t.lineup {
		if e := &t.lineup[at]; by != "" && e.Player != "" && e.Name != by && !e.Excused && !e.Settled {
			waiting = append(waiting, e)
		}
	}
	return waiting
}

// countHoldUp excuses those whom others have kept waiting for as long as a seat is held.
func (t *Table) countHoldUp(now time.Time) {
	by, from := t.holdUp()
	if !now.After(from) {
		return
	}
	excused := false
	for _, e := range t.keptWaiting(by) {
		e.waited += now.Sub(later(from, t.now))
		e.Excused = e.waited >= t.config.Timing.SeatHold
		excused = excused || e.Excused
	}
	if excused && !t.paused() && !t.config.Options.Unrated {
		t.announce(stalled, Player{ID: t.idOf(by), Name: by})
	}
}

// stallAlarm rings when a long turn has excused someone.
func (t *Table) stallAlarm() alarm {
	by, from := t.holdUp()
	waiting := t.keptWaiting(by)
	if len(waiting) == 0 || t.config.Options.Unrated {
		return alarm{}
	}
	longest := slices.MaxFunc(waiting, func(a, b *entrant) int { return cmp.Compare(a.waited, b.waited) })
	return alarm{later(from, t.now).Add(max(t.config.Timing.SeatHold-longest.waited, time.Millisecond)), func() {}}
}

// leavingCosts reports whether a seat's owner would forfeit a rated round by leaving now.
func (t *Table) leavingCosts(at engine.Seat) bool {
	if at == engine.NoSeat || t.round == nil || t.isOut(at) || t.config.Options.Unrated || t.seats[at].owner.Guest {
		return false
	}
	e := t.lineup[at].onLeaving(t.paused())
	return e.counts() && !e.Spared && !e.Excused && !e.Unwarned
}
