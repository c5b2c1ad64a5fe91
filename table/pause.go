package table

import (
	"errors"
	"slices"
	"time"

	"president/engine"
)

// ErrPaused refuses a move or a deal while somebody has paused the table.
var ErrPaused = errors.New("the table is paused; unpause it first")

var (
	errPausedAlready = errors.New("the table is paused already")
	errNotPaused     = errors.New("the table is not paused")
	errNotAlone      = errors.New("quick play can be paused only by someone who plays alone with bots")
)

// pause is a player's stop of the table (8.13). The zero pause is none.
type pause struct {
	by    string
	since time.Time
}

func (t *Table) paused() bool { return !t.pause.since.IsZero() }

// halted reports whether clocks and bots wait.
func (t *Table) halted() bool { return t.deserted || t.stopped || t.paused() }

// clockTime is the time by the table's own clocks, which stand still in a pause.
func (t *Table) clockTime(now time.Time) time.Time {
	if t.paused() {
		return t.pause.since
	}
	return now
}

func (t *Table) restartClock() { t.since = t.clockTime(t.now) }

// mayPause is a player who is seated, or the host.
func (t *Table) mayPause(id PlayerID) (*person, error) {
	if t.seatOf(id) == engine.NoSeat && id != t.host {
		return nil, ErrNotSeated
	}
	return t.find(id)
}

// pausable is false where strangers would have to wait.
func (t *Table) pausable() bool { return !t.config.Quick || len(t.players()) <= 1 }

func (c Pause) apply(t *Table) error {
	p, err := t.mayPause(c.Player)
	switch {
	case err != nil:
		return err
	case t.paused():
		return errPausedAlready
	case !t.pausable():
		return errNotAlone
	}
	t.pause = pause{p.Name, t.now}
	t.announce(p.Name + " paused the table")
	return nil
}

func (c Unpause) apply(t *Table) error {
	p, err := t.mayPause(c.Player)
	switch {
	case err != nil:
		return err
	case !t.paused():
		return errNotPaused
	}
	t.endPause(p.Name + " unpaused the table")
	return nil
}

// endPause gives the running clock and the held seats what they had left.
func (t *Table) endPause(why string) {
	length := t.now.Sub(t.pause.since)
	t.since = t.since.Add(length)
	for _, s := range t.seats {
		if s.isAway() {
			s.away = s.away.Add(length)
		}
	}
	t.pause = pause{}
	t.announce(why)
}

// noteWhoIsThere stops play while nobody is connected, and restarts the running clock
// when somebody is again (8.8). It ends a pause in quick play that holds up another player.
func (t *Table) noteWhoIsThere() {
	deserted := !slices.ContainsFunc(t.everyone(), (*person).connected)
	if t.deserted && !deserted && !t.paused() {
		t.restartClock()
	}
	t.deserted = deserted
	if t.paused() && t.config.Quick && (len(t.players()) > 1 || len(t.sittingOut) > 0) {
		t.endPause("The pause is over, as quick play does not wait")
	}
}
