package lobby

import (
	"errors"
	"slices"
	"time"

	"president/lobby/internal/accounts"
)

// LinkTime is how long a link code is good for.
const LinkTime = accounts.LinkTime

// LastKeyError refuses a link that would cut a player off from their rounds.
type LastKeyError = accounts.LastKeyError

// The reasons that a device cannot be unlinked.
var (
	ErrNoSuchDevice = errors.New("that is none of your devices; devices lists them by number")
	errThisDevice   = errors.New("that is the device that you are on; unlink it from another")
)

// Device is a key and the SSH user name with which it plays as someone.
type Device struct {
	Key     string // its fingerprint
	User    string
	Current bool // this session came with it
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
// goes on as them. If that would leave a profile that has rounds without a key, it takes
// abandon, and is otherwise a [LastKeyError].
func (s *Session) Link(code string, abandon bool) error {
	return s.changeIdentity(func(l *Lobby, p *player) error {
		target, err := l.links.Redeem(code, s.arrival.credential(), s.arrival.Addr, abandon, time.Now())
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

// Devices is those that play as this player, in the order that they were linked.
func (s *Session) Devices() (all []Device, err error) {
	err = s.command(func(_ *Lobby, p *player) error {
		if p.Guest {
			return ErrGuest
		}
		for _, c := range p.Credentials {
			all = append(all, s.deviceOf(c))
		}
		return nil
	})
	return all, err
}

func (s *Session) deviceOf(c accounts.Credential) Device {
	user, _ := c.UserWith(c.Proof())
	return Device{c.Proof(), user, c == s.arrival.credential()}
}

// Unlink stops another device from playing as this player. As a device cannot unlink
// itself, a profile never loses its last key this way.
func (s *Session) Unlink(d Device) error {
	return s.command(func(l *Lobby, p *player) error {
		i := slices.IndexFunc(p.Credentials, func(c accounts.Credential) bool { return s.deviceOf(c) == d })
		switch {
		case i < 0:
			return ErrNoSuchDevice
		case d.Current:
			return errThisDevice
		}
		l.links.Unlink(p.Account, p.Credentials[i])
		s.mailbox.saved = l.journal.SaveNow()
		l.log.Info("unlinked a key", "player", p.Name, "key", d.Key)
		return nil
	})
}
