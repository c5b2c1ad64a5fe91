package table

import (
	"slices"
	"time"

	"president/engine"
	"president/engine/message"
)

// Timing is how long a table waits for things.
type Timing struct {
	Turn     time.Duration // 7.1; 0 is no limit
	Swap     time.Duration // 7.3; 0 is no limit
	Gather   time.Duration // 8.2
	SeatHold time.Duration // 8.7
	Pace     float64       // scales every pause made for the eye; 0 is none

	EvenAlone bool // the clocks run for someone who is alone too (7.8)
}

// resultsPause is how long a round's results show (8.4). A game's winner gets twice that.
const resultsPause = 5 * time.Second

func (tm Timing) paced(pause time.Duration) time.Duration {
	return time.Duration(float64(pause) * tm.Pace)
}

// alarm is something that will happen at a time unless a command comes first.
// The zero alarm never rings.
type alarm struct {
	at   time.Time
	ring func()
}

// nextAlarm is derived from the state each time, so that there is no timer to
// forget to set or to cancel.
func (t *Table) nextAlarm() alarm {
	alarms := append(make([]alarm, 0, 8), alarm{t.closesAt(), func() {}}, t.hostAlarm()) // Do sees for itself that the table is abandoned
	for _, s := range t.seats {
		if s.isAwaited() {
			alarms = append(alarms, alarm{t.holdEnds(s.owner), func() { t.giveUpOn(s) }})
		}
	}
	for _, p := range slices.Concat(t.queue, t.sittingOut, t.watchers) {
		if !p.connected() {
			alarms = append(alarms, alarm{t.holdEnds(p), func() { t.expire(p) }})
		}
	}
	if !t.halted() {
		alarms = append(alarms, t.passAlarm(), t.clock(), t.botAlarm(), t.gatherHold(), t.stallAlarm())
	}

	var next alarm
	for _, a := range alarms {
		if !a.at.IsZero() && (next.at.IsZero() || a.at.Before(next.at)) {
			next = a
		}
	}
	return next
}

func (Tick) apply(t *Table) error {
	if next := t.nextAlarm(); !next.at.IsZero() && !next.at.After(t.now) {
		next.ring()
	}
	return t.moveBotIfDue()
}

func (c Postpone) apply(t *Table) error {
	starts := []*time.Time{&t.pause.since, &t.dealAsked}
	if !t.stopped { // or it has had that time back already
		starts = append(starts, &t.since)
	}
	for _, s := range t.seats {
		starts = append(starts, &s.away)
	}
	for _, p := range t.everyone() {
		starts = append(starts, &p.dropped)
	}
	for _, start := range starts {
		if !start.IsZero() {
			*start = start.Add(c.By)
		}
	}
	t.effects.Changed = true
	return nil
}

// clock is the running clock that people see.
func (t *Table) clock() alarm {
	timing := t.timing()
	switch t.phase() {
	case Gathering:
		if t.config.Quick {
			return alarm{t.since.Add(timing.Gather), t.deal}
		}
	case Swapping:
		if at := t.giver((*seat).attended); at != engine.NoSeat && timing.Swap > 0 {
			return alarm{t.since.Add(timing.Swap), func() {
				t.standIn(at)
				t.actSmallest(at)
			}}
		}
	case Playing:
		if at := t.round.Turn(); t.seats[at].attended() && timing.Turn > 0 {
			return alarm{t.since.Add(timing.Turn), func() { t.timeOut(at) }}
		}
	case Between:
		if t.awaitsReady() {
			break
		}
		if !t.awaitsHost() && (slices.ContainsFunc(t.seats, (*seat).attended) || len(t.waiting()) > 0 || t.isMatch()) { // 8.8
			return alarm{t.resultsEnd(), t.endResults}
		}
	}
	return alarm{}
}

func (t *Table) resultsEnd() time.Time {
	switch {
	case t.allReady(), t.skipping:
		return t.since
	case t.gameOver():
		return t.since.Add(t.timing().paced(2 * resultsPause))
	}
	return t.since.Add(t.timing().paced(resultsPause))
}

// gatherHold rings when an away player's seat falls to someone who waits for
// the first deal. Later, seats change hands only as results end (8.2, 8.7).
func (t *Table) gatherHold() alarm {
	next := alarm{ring: func() {}} // Do hands the seat over
	if t.phase() != Gathering || len(t.waiting()) == 0 {
		return next
	}
	for _, s := range t.seats {
		if ends := s.away.Add(t.config.Timing.SeatHold); s.isAway() && (next.at.IsZero() || ends.Before(next.at)) {
			next.at = ends
		}
	}
	return next
}

// giver is the first seat of a kind that has yet to choose its gift, or NoSeat.
func (t *Table) giver(kind func(*seat) bool) engine.Seat {
	giving := t.round.Giving()
	for at, s := range t.seats {
		if giving.Has(engine.Seat(at)) && kind(s) {
			return engine.Seat(at)
		}
	}
	return engine.NoSeat
}

func (t *Table) timeOut(at engine.Seat) {
	s := t.seats[at]
	if !s.owner.connected() {
		t.giveUpOn(s)
		return
	}
	if s.timeouts++; s.timeouts < timeoutsToAway {
		t.announce(TimedOut, s.player())
	} else {
		t.goAway(s, TimedOutTwice)
	}
	t.standIn(at)
	t.actSmallest(at)
}

// giveUpOn stops waiting for a player who has not come back since a restart.
func (t *Table) giveUpOn(s *seat) {
	t.goAway(s, stayedAway)
	if !t.paused() {
		s.away = s.owner.dropped
	}
}

var errGoneTooLong = message.New("notice.gone-too-long")

func (t *Table) expire(p *person) {
	t.dismiss(p.ID)
	t.release(p, errGoneTooLong)
}
