package lobby

import (
	"fmt"

	"president/lobby/internal/accounts"
	"president/table"
)

// pointToNamesake tells an arrival who could not have their name, because its owner
// has a place at a table, why they are someone else and how to get back. An owner who
// is connected counts for a newcomer, as a dead connection takes time to notice.
func (l *Lobby) pointToNamesake(s *Session) {
	owner := l.accounts.Named(accounts.Newcomer(s.arrival.User).Name)
	if owner == nil || owner == s.player.Account {
		return
	}
	p := l.players[owner.TableID()]
	if p == nil || p.room == nil || p.session != nil && !s.player.Passing {
		return
	}
	why, how := wayBack(owner, s.arrival)
	if why == "" {
		return
	}
	s.post(table.Notice(fmt.Sprintf("You are %s: %s's place is held for %s. If it is yours, %s", s.player.Name, owner.Name, why, how)))
}

// wayBack is whom an account's place is held for, and what an arrival must change to
// take it. It names no key or address. Both are empty if only the user name differs,
// or nothing does.
func wayBack(owner *accounts.Account, a Arrival) (why, how string) {
	own := a.credential()
	for _, c := range owner.Credentials {
		if c.Proof() == own.Proof() {
			return "", ""
		}
	}
	switch {
	case owner.Guest && own.IsGuest():
		return "a guest at another address", "reconnect from the network you were on"
	case owner.Guest:
		return "a guest", "reconnect from the same network with ssh -o PubkeyAuthentication=no"
	case own.IsGuest():
		return "a key, and you came with none", "reconnect with ssh -i KEYFILE"
	}
	return "another key", "reconnect with ssh -o IdentitiesOnly=yes -i KEYFILE"
}
