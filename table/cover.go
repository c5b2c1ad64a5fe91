package table

import (
	"slices"
	"time"
)

func (c Cover) act(t *Table, id PlayerID) error {
	p, err := t.find(id)
	if err == nil {
		p.covered = c.Covered && p.connected()
	}
	return err
}

// noteCover stops the table while the only human connected has a page over it (7.4). If someone
// else's arrival ends that, the reader has yet to look, and gets the clock in full.
func (t *Table) noteCover() {
	was, reading := t.stopped, slices.ContainsFunc(t.players(), func(p *person) bool { return p.covered })
	t.stopped = reading && len(present(t.everyone())) == 1 && !t.paused() && !t.isMatch()
	if t.stopped == was {
		return
	}
	t.effects.Changed = true
	if was && reading && !t.paused() {
		t.restartClock()
		t.interrupt("")
	}
}

// passTime moves the table on to now. A stopped clock keeps what it had left.
func (t *Table) passTime(now time.Time) {
	if t.stopped {
		t.since = t.since.Add(now.Sub(t.now))
	}
	t.now = now
}
