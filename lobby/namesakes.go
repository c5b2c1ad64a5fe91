package lobby

import (
	"president/lobby/internal/accounts"
	"president/table"
)

// seatedNamesake is the player at a table who has the name that an arrival asked for,
// or nil. One who is connected counts for a newcomer, as a dead connection takes time
// to notice.
func (l *Lobby) seatedNamesake(s *Session) *player {
	owner := l.accounts.Named(accounts.Newcomer(s.arrival.User).Name)
	if owner == nil || owner == s.player.Account {
		return nil
	}
	p := l.players[owner.TableID()]
	if p == nil || p.room == nil || p.session != nil && !s.player.Temporary {
		return nil
	}
	return p
}

// pointToNamesake tells an arrival why they did not get the seat that is held under
// their name, and how to get back to it.
func (l *Lobby) pointToNamesake(s *Session) {
	if owner := l.seatedNamesake(s); owner != nil {
		if notice := wayBack(owner.Account, s.arrival.credential()); notice != "" {
			s.post(notice)
		}
	}
}

// wayBack says whom an account's seat is held for, and what an arrival must change to
// take it, or is empty if they have its key or address. It names neither, and fits
// one line of an 80-column screen.
func wayBack(owner *accounts.Account, own accounts.Credential) table.Notice {
	for _, c := range owner.Credentials {
		if c.Proof() == own.Proof() {
			return ""
		}
	}
	switch {
	case owner.Guest && own.IsGuest():
		return "This name's seat is a guest's at another address. Yours? Connect from there"
	case owner.Guest:
		return "This name's seat is a guest's. Yours? Use ssh -o PubkeyAuthentication=no"
	case own.IsGuest():
		return "This name's seat needs a key, and you sent none. Yours? Use ssh -i KEY"
	}
	return "This name's seat is another key's. Yours? ssh -o IdentitiesOnly=yes -i KEY"
}
