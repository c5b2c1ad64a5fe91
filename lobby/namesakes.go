package lobby

import (
	"president/engine/message"
	"president/lobby/internal/accounts"
)

// seatedNamesake is the player at a table or in a tournament who has the name that an arrival asked for,
// or nil. One who is connected counts for a newcomer, as a dead connection takes time
// to notice.
func (l *Lobby) seatedNamesake(s *Session) *player {
	owner := l.accounts.Named(accounts.Newcomer(s.arrival.User).Name)
	if owner == nil || owner == s.player.Account {
		return nil
	}
	p := l.players[owner.TableID()]
	if p == nil || p.room == nil && p.event == nil || p.session != nil && !s.player.Temporary {
		return nil
	}
	return p
}

// pointToNamesake tells an arrival why they did not get the seat that is held under
// their name, and how to get back to it.
func (l *Lobby) pointToNamesake(s *Session) {
	if owner := l.seatedNamesake(s); owner != nil {
		s.player.notify(wayBack(owner.Account, s.arrival.credential()))
	}
}

// wayBack says whom an account's seat is held for, and what an arrival must change to
// take it, or is zero if they have its key or address. It names neither, and fits
// one line of an 80-column screen.
func wayBack(owner *accounts.Account, own accounts.Credential) message.Message {
	for _, c := range owner.Credentials {
		if c.Proof() == own.Proof() {
			return message.Message{}
		}
	}
	switch {
	case owner.Guest && own.IsGuest():
		return message.New("notice.seat-of-guest-elsewhere")
	case owner.Guest:
		return message.New("notice.seat-of-guest")
	case own.IsGuest():
		return message.New("notice.seat-needs-key")
	}
	return message.New("notice.seat-of-other-key")
}
