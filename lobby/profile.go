package lobby

import (
	"errors"
)

// GuestNote tells a guest what a key would give them.
const GuestNote = "Guests are unrated. Run ssh-keygen once, and your record is kept."

// The reasons that a change to a profile is refused.
var (
	ErrGuest   = errors.New("a guest has no record; run ssh-keygen once and connect again to keep one")
	errAtTable = errors.New("leave the table first")
)

// Rename changes the name that others see. The SSH user name stays as it is.
func (s *Session) Rename(name string) error {
	return s.changeIdentity(func(l *Lobby, p *player) error {
		if err := l.maySpeak(p); err != nil {
			return err
		}
		if err := l.accounts.Rename(p.Account, name); err != nil {
			return err
		}
		l.renameAtTables(p.TableID(), p.Name)
		s.mailbox.refresh()
		return nil
	})
}

// changeIdentity is a command for a keyed player whom no table knows.
func (s *Session) changeIdentity(f func(*Lobby, *player) error) error {
	return s.command(func(l *Lobby, p *player) error {
		switch {
		case p.Guest:
			return ErrGuest
		case p.room != nil:
			return errAtTable
		}
		return f(l, p)
	})
}
