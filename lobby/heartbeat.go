package lobby

import (
	"time"

	"president/table"
)

const (
	beatEvery = 500 * time.Millisecond
	maxGap    = 2 * beatEvery // a longer one means that the process was not running
)

// heartbeat notices when the server has been suspended, and gives that time back to
// every table. It beats only while there is one.
type heartbeat struct {
	lobby *Lobby
	last  time.Time
	timer *time.Timer // nil while it does not beat
}

func (h *heartbeat) start() {
	if h.timer == nil {
		h.last, h.timer = time.Now(), time.AfterFunc(beatEvery, func() { h.lobby.locked(h.beat) })
	}
}

func (h *heartbeat) stop() {
	if h.timer != nil {
		h.timer.Stop()
		h.timer = nil
	}
}

func (h *heartbeat) beat() {
	if h.now(); len(h.lobby.rooms) == 0 {
		h.stop()
	} else {
		h.timer.Reset(beatEvery)
	}
}

// now is the time for a table's step. After a suspension every timer is due at once,
// so whichever comes first must move the clocks for all.
func (h *heartbeat) now() time.Time {
	now := time.Now()
	gap := now.Sub(h.last)
	if h.last = now; gap > maxGap {
		h.lobby.log.Warn("the server was not running; its tables get the time back", "for", gap.Round(time.Millisecond))
		for _, r := range h.lobby.rooms.byAge() {
			r.doOrLog(table.Postpone{By: gap})
		}
	}
	return now
}
