package lobby

import (
	"slices"
	"time"

	"president/engine/message"
	"president/lobby/internal/accounts"
)

// LinkTime is how long a link code is good for.
const LinkTime = accounts.LinkTime

// ErrLastKey refuses a link that would cut a player off from their rounds.
var ErrLastKey = accounts.ErrLastKey

// The reasons that a device cannot be unlinked.
var (
	ErrNoSuchDevice = message.New("refusal.no-such-device")
	errThisDevice   = message.New("refusal.this-device")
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
	err = s.withPlayer(func(l *Lobby, p *player) error {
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
// Abandon, and is otherwise [ErrLastKey].
type Link struct {
	Code    string
	Abandon bool
}

func (c Link) run(l *Lobby, p *player) error {
	if err := p.mayChangeIdentity(); err != nil {
		return err
	}
	target, err := l.links.Redeem(c.Code, p.session.arrival.credential(), p.session.arrival.Addr, c.Abandon, time.Now())
	if err != nil {
		return err
	}
	if len(p.Credentials) == 0 {
		l.passOnTables(p.TableID(), target.TableID())
	}
	session := p.session
	p.session = nil
	l.forget(p)
	l.attach(session, l.players.of(target))
	l.log.Info("linked a key", "player", target.Name)
	return nil
}

// Devices is those that play as this player, in the order that they were linked.
func (s *Session) Devices() (all []Device, err error) {
	err = s.withPlayer(func(_ *Lobby, p *player) error {
		if p.Guest {
			return ErrGuest
		}
		for _, c := range p.Credentials {
			all = append(all, deviceOf(c, s.arrival))
		}
		return nil
	})
	return all, err
}

func deviceOf(c accounts.Credential, current Arrival) Device {
	user, _ := c.UserWith(c.Proof())
	return Device{c.Proof(), user, c == current.credential()}
}

// Unlink stops another device from playing as this player. As a device cannot unlink
// itself, a profile never loses its last key this way.
type Unlink struct{ Device Device }

func (c Unlink) run(l *Lobby, p *player) error {
	i := slices.IndexFunc(p.Credentials, func(own accounts.Credential) bool { return deviceOf(own, p.session.arrival) == c.Device })
	switch {
	case i < 0:
		return ErrNoSuchDevice
	case c.Device.Current:
		return errThisDevice
	}
	l.links.Unlink(p.Account, p.Credentials[i])
	p.session.mailbox.saved = l.journal.SaveNow()
	l.log.Info("unlinked a key", "player", p.Name, "key", c.Device.Key)
	return nil
}
