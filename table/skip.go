package table

import (
	"errors"

	"president/engine"
)

var (
	errSkipInCompany = errors.New("other people are at this table, so nothing can be skipped")
	errSkipTooSoon   = errors.New("there is nothing to skip until you are out of cards")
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

func (c Skip) apply(t *Table) error {
	at, err := t.attendRound(c.Player)
	if err != nil {
		return err
	}
	if err := t.checkSkip(at); err != nil {
		return err
	}
	if t.awaitsHost() {
		return Deal(c).apply(t)
	}
	t.skipping, t.effects.Changed = true, true
	return nil
}
