package lobby

import (
	"fmt"
	"time"

	"president/engine/message"
	"president/lobby/internal/bans"
)

// ErrBanned turns away a banned key or address.
var ErrBanned = message.New("refusal.banned")

// Ban keeps a key or some addresses out.
type Ban = bans.Ban

// bansOn is what it takes to keep a target out: for a keyed player all their
// keys, and for a guest their address.
func (l *Lobby) bansOn(target string) ([]Ban, error) {
	p, err := l.findRecent(target)
	switch ban, ok := bans.Parse(target); {
	case ok && l.accounts.Named(target) != nil:
		return nil, fmt.Errorf("%s is a player's name and an address too; rename the player first", p.Name)
	case ok:
		return []Ban{ban}, nil
	case err != nil:
		return nil, fmt.Errorf("%w; give a name, an address, a network such as 10.0.0.0/8, or a SHA256: fingerprint", err)
	}
	var all []Ban
	for _, c := range p.Credentials {
		ban, _ := bans.Parse(c.Proof())
		ban.Player = p.Name
		all = append(all, ban)
	}
	return all, nil
}

// Ban keeps out a player, a key's fingerprint, an address or a network, and puts
// out whoever it covers. It returns the bans that it made.
func (a Admin) Ban(target string) (made []Ban, err error) {
	err = a.change(func(l *Lobby) error {
		if made, err = l.bansOn(target); err != nil {
			return err
		}
		for i := range made {
			made[i].Since = time.Now()
			l.bans.Add(made[i])
			a.log.Info("admin banned", "target", made[i].Target())
		}
		if named := l.accounts.Named(target); named != nil {
			l.putOut(named, ErrBanned) // their seat is not held, even if they are disconnected
		}
		for _, s := range l.players.sessions() {
			if l.bans.Covers(s.arrival.Key, s.arrival.Addr) {
				l.putOut(s.player.Account, ErrBanned)
			}
		}
		return nil
	})
	return made, err
}

// Unban lifts the bans with this target, or made under this name, and returns them.
func (a Admin) Unban(target string) (lifted []Ban, err error) {
	err = a.change(func(l *Lobby) error {
		if lifted = l.bans.Lift(target); len(lifted) == 0 {
			return fmt.Errorf("there is no ban on %.60q", target)
		}
		for _, ban := range lifted {
			a.log.Info("admin unbanned", "target", ban.Target())
		}
		return nil
	})
	return lifted, err
}

// Bans is every ban, oldest first.
func (a Admin) Bans() (all []Ban) {
	a.lobby.locked(func() { all = a.lobby.bans.All() })
	return all
}

// Banned reports whether an arrival's key or address is banned. [Lobby.Connect]
// checks for itself.
func (l *Lobby) Banned(a Arrival) (banned bool) {
	l.locked(func() {
		l.carryOver(a)
		banned = l.bans.Covers(a.Key, a.Addr)
	})
	return banned
}
