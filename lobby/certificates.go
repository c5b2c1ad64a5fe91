package lobby

import (
	"slices"

	"president/engine/message"
	"president/lobby/internal/accounts"
	"president/lobby/internal/store"
)

// carryOver moves what is stored under the fingerprint of an arrival's certificate
// to the key inside it. The first release knew such a player by that fingerprint,
// and only the certificate itself shows which key it stands for.
func (l *Lobby) carryOver(a Arrival) {
	if a.Certificate == "" {
		return
	}
	l.accounts.MoveToKey(a.Certificate, a.Key)
	for _, ban := range l.bans.Lift(a.Certificate) {
		ban.Key = a.Key
		l.bans.Add(ban)
	}
	for code, r := range l.rooms {
		r.removals.Barred = slices.Clone(r.removals.Barred) // a save may be reading the old list
		for i, c := range r.removals.Barred {
			if user, ok := c.UserWith(a.Certificate); ok {
				r.removals.Barred[i] = accounts.NewCredential(user, a.Key, a.Addr)
				l.journal.Note(store.Key{Kind: store.Tables, Name: string(code)})
			}
		}
	}
}

// pointToSetAside tells an arrival how to reach their certificate's profile, if
// their key had one under the same user name.
func (l *Lobby) pointToSetAside(s *Session) {
	a := s.arrival
	if a.Certificate == "" {
		return
	}
	if user := l.accounts.SetAside(accounts.NewCredential(a.User, a.Certificate, a.Addr), a.Key); user != "" {
		s.player.notify(message.New("notice.certificate").Text("user", user))
	}
}
