package lobby

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// LinkTime is how long a link code is good for.
const LinkTime = 5 * time.Minute

const (
	linkLetters    = 8
	maxLinkGuesses = 5 // wrong ones from an address within LinkTime
	maxKeys        = 20
)

// The reasons that a link is refused.
var (
	errBadLink      = errors.New("that link code is wrong, used or too old; get a new one on your other device")
	errOwnLink      = errors.New("this key is that player's already; enter the code on your other device")
	errTooManyKeys  = fmt.Errorf("a player can have at most %d keys", maxKeys)
	errTooManyTries = errors.New("too many wrong codes from your address; try again in a few minutes")
)

type link struct {
	profile *profile
	expires time.Time
}

// LinkCode is a one-time code with which another device's key can become this
// player. It replaces any earlier one.
func (s *Session) LinkCode() (code string, err error) {
	err = s.command(func(l *Lobby, p *player) error {
		if p.Guest {
			return ErrGuest
		}
		now := time.Now()
		maps.DeleteFunc(l.links, func(_ string, k link) bool { return k.profile == p.profile || !now.Before(k.expires) })
		letters := l.randomLetters(linkLetters)
		l.links[letters] = link{p.profile, now.Add(LinkTime)}
		l.keep(p.profile)
		code = letters[:linkLetters/2] + "-" + letters[linkLetters/2:]
		return nil
	})
	return code, err
}

// Link gives this session's key to the player whose code it is, and the session
// goes on as them. Any rounds played with the key before stay under the old name.
func (s *Session) Link(code string) error {
	return s.changeIdentity(func(l *Lobby, p *player) error {
		target, err := l.redeem(s, strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(code, "-", " ")), "")))
		if err != nil {
			return err
		}

		key := s.arrival.credential()
		p.Credentials = slices.DeleteFunc(slices.Clone(p.Credentials), func(c credential) bool { return c == key })
		target.Credentials = append(slices.Clip(target.Credentials), key)
		l.profiles.add(target)
		l.keep(target)
		l.keep(p.profile)
		p.session = nil
		l.forget(p)
		l.attach(l.playerOf(target), s)
		l.config.Log.Info("linked a key", "player", target.Name)
		return nil
	})
}

func (l *Lobby) redeem(s *Session, code string) (*profile, error) {
	now := time.Now()
	k, ok := l.links[code]
	switch {
	case l.linkGuesses.spent(s.arrival.Addr, now):
		return nil, errTooManyTries
	case !ok || !now.Before(k.expires) || l.profiles.byID[k.profile.tableID()] == nil:
		l.linkGuesses.miss(s.arrival.Addr, now)
		return nil, errBadLink
	case k.profile == s.player.profile:
		return nil, errOwnLink
	case len(k.profile.Credentials) == maxKeys:
		return nil, errTooManyKeys
	}
	delete(l.links, code)
	return k.profile, nil
}
