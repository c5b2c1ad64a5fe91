package lobby

import "president/engine/message"

// The reasons that a change to a profile is refused.
var (
	ErrGuest   = message.New("refusal.guest")
	errAtTable = message.New("refusal.at-table")
)

// Rename changes the name that others see. The SSH user name stays as it is.
type Rename struct{ Name string }

func (c Rename) run(l *Lobby, p *player) error {
	if err := p.mayChangeIdentity(); err != nil {
		return err
	}
	if err := l.maySpeak(p); err != nil {
		return err
	}
	if err := l.accounts.Rename(p.Account, c.Name); err != nil {
		return err
	}
	l.renameAtTables(p.TableID(), p.Name)
	p.refresh()
	return nil
}

// mayChangeIdentity refuses a guest, and a player whom a table knows.
func (p *player) mayChangeIdentity() error {
	switch {
	case p.Guest:
		return ErrGuest
	case p.room != nil, p.event != nil:
		return errAtTable
	}
	return nil
}
