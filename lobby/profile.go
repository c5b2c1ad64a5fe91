package lobby

import (
	"errors"
	"time"

	"president/lobby/internal/accounts"
)

// GuestNote tells a guest what a key would give them.
const GuestNote = "Guests are unrated. Run ssh-keygen once, and your record is kept."

// LinkTime is how long a link code is good for.
const LinkTime = accounts.LinkTime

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

// LinkCode is a one-time code with which another device's key can become this
// player. It replaces any earlier one.
func (s *Session) LinkCode() (code string, err error) {
	err = s.command(func(l *Lobby, p *player) error {
		if p.Guest {
			return ErrGuest
		}
		code = l.links.Offer(p.Account, l.seeds.letters(accounts.LinkLetters), time.Now())
		return nil
	})
	return code, err
}

// Link gives this session's key to the player whose code it is, and the session
// goes on as them. Any rounds played with the key before stay under the old name.
func (s *Session) Link(code string) error {
	return s.changeIdentity(func(l *Lobby, p *player) error {
		target, err := l.links.Redeem(code, s.arrival.credential(), s.arrival.Addr, time.Now())
		if err != nil {
			return err
		}
		if len(p.Credentials) == 0 {
			l.passOnTables(p.TableID(), target.TableID())
		}
		p.session = nil
		l.forget(p)
		s.attach(l.players.of(target))
		l.log.Info("linked a key", "player", target.Name)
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
