package lobby

import (
	"time"

	"president/table"
)

const (
	beatEvery = 500 * time.Millisecond
	maxGap    = 2 * beatEvery // a longer one means that the process was not running
)

// heartbeat notices when the server has been suspended. It beats only while there is a table.
type heartbeat struct {
	last  time.Time
	timer *time.Timer // nil while it does not beat
}

func (h *heartbeat) stop() {
	if h.timer != nil {
		h.timer.Stop()
		h.timer = nil
	}
}

func (l *Lobby) startHeartbeat() {
	if l.heartbeat.timer == nil {
		l.heartbeat = heartbeat{time.Now(), l.after(beatEvery, l.beat)}
	}
}

func (l *Lobby) beat() {
	if len(l.rooms) == 0 {
		l.heartbeat.stop()
	} else {
		l.heartbeat.timer.Reset(beatEvery)
	}
}

// makeUpForSuspension gives every table the time in which the server did not run. Every
// timer is then due at once, so whichever takes the lock first must move the clocks for all.
func (l *Lobby) makeUpForSuspension() {
	now := time.Now()
	gap := now.Sub(l.heartbeat.last)
	if l.heartbeat.last = now; gap > maxGap && l.heartbeat.timer != nil {
		l.log.Warn("the server was not running; its tables get the time back", "for", gap.Round(time.Millisecond))
		for _, r := range l.rooms.byAge() {
			l.stepOrLog(r, table.Postpone{By: gap})
		}
	}
}
