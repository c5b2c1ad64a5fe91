package lobby

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"time"

	"president/lobby/internal/store"
)

// ErrBanned turns away a banned key or address.
var ErrBanned = errors.New("the host has banned you from this server")

var fingerprint = regexp.MustCompile(`^SHA256:[A-Za-z0-9+/]{43}$`)

// Ban keeps a key or some addresses out. Its JSON is stored.
type Ban struct {
	Key     string       `json:"key,omitempty"` // a fingerprint
	Network netip.Prefix `json:"network,omitzero"`
	Player  string       `json:"player,omitempty"` // whose it was, if banned by name
	Since   time.Time    `json:"since"`
}

// Target is the fingerprint, the address or the network.
func (b Ban) Target() string {
	switch {
	case b.Key != "":
		return b.Key
	case b.Network.IsSingleIP():
		return b.Network.Addr().String()
	}
	return b.Network.String()
}

func (b Ban) key() store.Key { return store.Key{Kind: store.Bans, Name: b.Target()} }

func (b Ban) covers(a Arrival) bool {
	return b.Key != "" && b.Key == a.Key || b.Network.Contains(a.Addr.Unmap().WithZone(""))
}

func banAddress(addr netip.Addr) Ban {
	addr = addr.Unmap()
	return Ban{Network: netip.PrefixFrom(addr, addr.BitLen())}
}

// parseBan reads a fingerprint, an address or a network.
func parseBan(target string) (Ban, bool) {
	target = strings.TrimSpace(target)
	if addr, err := netip.ParseAddr(target); err == nil {
		return banAddress(addr), true
	}
	if network, err := netip.ParsePrefix(target); err == nil {
		return Ban{Network: network.Masked()}, true
	}
	return Ban{Key: target}, fingerprint.MatchString(target)
}

// bansOn is what it takes to keep a target out: for a keyed player all their
// keys, and for a guest their address.
func (l *Lobby) bansOn(target string) ([]Ban, error) {
	p, err := l.profiles.find(target)
	switch ban, ok := parseBan(target); {
	case ok && p != nil:
		return nil, fmt.Errorf("%s is a player's name and an address too; rename the player first", p.Name)
	case ok:
		return []Ban{ban}, nil
	case err != nil:
		return nil, fmt.Errorf("%w; give a name, an address, a network such as 10.0.0.0/8, or a SHA256: fingerprint", err)
	}
	var bans []Ban
	for _, c := range p.Credentials {
		ban, _ := parseBan(c.proof())
		ban.Player = p.Name
		bans = append(bans, ban)
	}
	return bans, nil
}

// Ban keeps out a player, a key's fingerprint, an address or a network, and puts
// out whoever it covers. It returns the bans that it made.
func (a Admin) Ban(target string) (bans []Ban, err error) {
	err = a.change(func(l *Lobby) error {
		if bans, err = l.bansOn(target); err != nil {
			return err
		}
		for i := range bans {
			bans[i].Since = time.Now()
			l.bans[bans[i].Target()] = bans[i]
			l.journal.note(bans[i].key())
			l.config.Log.Info("admin banned", "target", bans[i].Target())
		}
		if p := l.profiles.named(target); p != nil {
			l.putOut(p, ErrBanned) // their seat is not held, even if they are disconnected
		}
		for _, s := range l.sessions() {
			if l.banned(s.arrival) {
				l.putOut(s.player.profile, ErrBanned)
			}
		}
		return nil
	})
	return bans, err
}

// Unban lifts the bans with this target, or made under this name, and returns them.
func (a Admin) Unban(target string) (lifted []Ban, err error) {
	err = a.change(func(l *Lobby) error {
		parsed, _ := parseBan(target)
		for name, ban := range l.bans {
			if name == parsed.Target() || ban.Player != "" && strings.EqualFold(ban.Player, parsed.Key) {
				delete(l.bans, name)
				l.journal.note(ban.key())
				l.config.Log.Info("admin unbanned", "target", name)
				lifted = append(lifted, ban)
			}
		}
		if len(lifted) == 0 {
			return fmt.Errorf("there is no ban on %.60q", target)
		}
		return nil
	})
	return lifted, err
}

// Bans is every ban, oldest first.
func (a Admin) Bans() (bans []Ban) {
	a.lobby.locked(func() {
		bans = slices.SortedFunc(maps.Values(a.lobby.bans), func(x, y Ban) int {
			return cmp.Or(x.Since.Compare(y.Since), cmp.Compare(x.Target(), y.Target()))
		})
	})
	return bans
}

// Banned reports whether an arrival's key or address is banned. [Lobby.Connect]
// checks for itself.
func (l *Lobby) Banned(a Arrival) (banned bool) {
	l.locked(func() { banned = l.banned(a) })
	return banned
}

func (l *Lobby) banned(a Arrival) bool {
	for _, ban := range l.bans {
		if ban.covers(a) {
			return true
		}
	}
	return false
}
