package table

import (
	"slices"
	"time"

	"president/engine"
	"president/engine/message"
)

// ErrPaused refuses a move or a deal while somebody has paused the table.
var ErrPaused = message.New("refusal.paused")

var (
	errPausedAlready = message.New("refusal.paused-already")
	errNotPaused     = message.New("refusal.not-paused")
	errNotAlone      = message.New("refusal.pause-in-company")
)

// longestPause is how long a paused table keeps the places of those who have dropped (8.13).
const longestPause = 12 * time.Hour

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

func (Pause) act(t *Table, id PlayerID) error {
	p, err := t.mayPause(id)
	switch {
	case err != nil:
		return err
	case t.paused():
		return errPausedAlready
	case !t.pausable():
		return errNotAlone
	}
	t.pause = pause{p.Name, t.now}
	t.interrupt(id)
	t.announce(Paused, p.Player)
	return nil
}

func (Unpause) act(t *Table, id PlayerID) error {
	p, err := t.mayPause(id)
	switch {
	case err != nil:
		return err
	case !t.paused():
		return errNotPaused
	}
	t.endPause(p.Player)
	t.announce(unpaused, p.Player)
	return nil
}

// endPause gives the running clock and the held seats what they had left, and those who
// have dropped a new hold.
func (t *Table) endPause(by Player) {
	length := t.now.Sub(t.pause.since)
	t.since = t.since.Add(length)
	if length > attentionSpan {
		t.interrupt(by.ID)
	}
	for _, p := range t.players() {
		if !p.connected() {
			p.dropped = t.now
		}
	}
	for _, s := range t.seats {
		if s.isAway() {
			s.away = s.away.Add(length)
		}
	}
	t.pause = pause{}
}

// noteWhoIsThere stops play while nobody is connected, and restarts the running clock
// when somebody is again (8.8). It ends a pause in quick play that holds up another player.
func (t *Table) noteWhoIsThere() {
	deserted := !slices.ContainsFunc(t.everyone(), (*person).connected)
	if t.isMatch() {
		deserted = t.match.deserted
	}
	if t.deserted && !deserted && !t.paused() {
		t.restartClock()
	}
	t.deserted = deserted
	if t.paused() && t.config.Quick && (len(t.players()) > 1 || len(t.sittingOut) > 0) {
		t.endPause(Player{})
		t.announce(pauseCutShort, Player{})
	}
}

// Pause tells who has paused the table.
func (v *View) Pause() message.Message {
	return message.New(message.Key(Paused)).Who(message.Person{Name: v.PausedBy, You: v.PausedBy == v.reader})
}
