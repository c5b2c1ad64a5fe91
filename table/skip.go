package table

import (
	"president/engine"
	"president/engine/message"
)

var (
	errSkipInCompany = message.New("refusal.skip-in-company")
	errSkipTooSoon   = message.New("refusal.skip-too-soon")
)

// hasOnePerson reports whether a player has the table to themselves. Someone whose
// place is held counts as company, and so does a connected watcher.
func (t *Table) hasOnePerson() bool { return len(t.players()) == 1 && len(present(t.watchers)) == 0 }

// checkSkip says why a seat cannot skip to the next deal (8.21), or is nil if it can.
func (t *Table) checkSkip(at engine.Seat) error {
	switch {
	case at == engine.NoSeat:
		return ErrNotSeated
	case t.scripted():
		return errScripted
	case !t.hasOnePerson():
		return errSkipInCompany
	case t.round == nil || !t.round.Over() && !t.isOut(at):
		return errSkipTooSoon
	}
	return nil
}

func (Skip) act(t *Table, id PlayerID) error {
	at, err := t.attendRound(id)
	if err != nil {
		return err
	}
	if err := t.checkSkip(at); err != nil {
		return err
	}
	if t.awaitsHost() {
		return Deal{}.act(t, id)
	}
	t.skipping, t.effects.Changed = true, true
	return nil
}
