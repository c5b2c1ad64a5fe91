package lobby

import (
	"context"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"president/table"
)

// probeTime is how long a guest's connection has to show that it is alive
// before a namesake from the same address takes it over.
const probeTime = 2 * time.Second

// Arrival is a connection that wants to play.
type Arrival struct {
	User string     // the SSH user name, as sent
	Key  string     // the fingerprint of the key it proved; empty for a guest
	Addr netip.Addr // where it comes from

	// Alive reports whether the connection answers a keepalive before ctx ends.
	Alive func(ctx context.Context) bool
}

// credential is what an arrival is known by: name and key, or for a guest name
// and address. Several guests can share one.
type credential string

func (a Arrival) credential() credential {
	name := strings.ToLower(cleanUser(a.User))
	if a.Key == "" {
		return credential("guest " + a.Addr.Unmap().String() + " " + name)
	}
	return credential(a.Key + " " + name)
}

// proof is the part that a ban can go by: the key's fingerprint, or a guest's address.
func (c credential) proof() string {
	proof, _, _ := strings.Cut(strings.TrimPrefix(string(c), "guest "), " ")
	return proof
}

// player is someone who is connected, or whose place at a table is held.
type player struct {
	*profile
	session *Session // nil while disconnected
	room    *room    // nil in the lobby
	chat    limiter
}

func (p *player) atTable() table.Player { return table.Player{ID: p.tableID(), Name: p.Name} }

// Connect starts a session, for a new player or for one who is put back where
// they were. A keyed player's older connection is taken over, and a guest's only
// if it does not answer, which can take 2 seconds to find out.
func (l *Lobby) Connect(ctx context.Context, a Arrival) (*Session, error) {
	var silent []*Session
	if a.Key == "" {
		silent = l.silentNamesakes(ctx, a.credential())
	}
	if err := ctx.Err(); err != nil {
		return nil, err // the probes were cut short, and prove nothing
	}

	var s *Session
	refusal := ErrShutdown
	l.locked(func() {
		if l.banned(a) {
			refusal = ErrBanned
			return
		}
		s = &Session{lobby: l, arrival: a, changed: make(chan struct{}, 1), done: make(chan struct{})}
		known := l.profiles.byKey[a.credential()]
		if a.Key == "" {
			known = l.returningGuest(a.credential(), silent)
		}
		if known == nil {
			known = l.newProfile(a)
		}
		l.attach(l.playerOf(known), s)
		if s.player.room == nil {
			l.pointToHeldPlace(s)
		}
		l.config.Log.Info("connected", "player", known.Name, "guest", known.Guest, "address", a.Addr)
	})
	if s == nil {
		return nil, refusal
	}
	return s, nil
}

// pointToHeldPlace tells an arrival of someone absent from a table who shares
// their key. Most likely it is they, back without their NAME@.
func (l *Lobby) pointToHeldPlace(s *Session) {
	for _, p := range l.players {
		if p.session != nil || p.Guest {
			continue
		}
		for _, c := range p.Credentials {
			if user, held := strings.CutPrefix(string(c), s.arrival.Key+" "); held {
				s.post(table.Notice("A place is held for this key as " + user + ". Connect with that user name to take it"))
				return
			}
		}
	}
}

// silentNamesakes is the connections of a guest credential that do not answer.
func (l *Lobby) silentNamesakes(ctx context.Context, c credential) []*Session {
	var namesakes []*Session
	l.locked(func() {
		namesakes = slices.DeleteFunc(l.sessions(), func(s *Session) bool { return !slices.Contains(s.player.Credentials, c) })
	})

	ctx, cancel := context.WithTimeout(ctx, probeTime)
	defer cancel()
	var probes sync.WaitGroup
	for i, s := range namesakes {
		probes.Go(func() {
			if s.arrival.Alive(ctx) {
				namesakes[i] = nil
			}
		})
	}
	probes.Wait()
	return slices.DeleteFunc(namesakes, func(s *Session) bool { return s == nil })
}

// returningGuest is the absent guest that an arrival is, or nil. Of several it
// prefers one who is at a table.
func (l *Lobby) returningGuest(c credential, silent []*Session) *profile {
	var found *profile
	for _, p := range l.players {
		absent := p.session == nil || slices.Contains(silent, p.session)
		if absent && slices.Contains(p.Credentials, c) && (found == nil || p.room != nil) {
			found = p.profile
		}
	}
	return found
}

// playerOf is a profile's player, who arrives now if they are not here.
func (l *Lobby) playerOf(known *profile) *player {
	if l.players[known.tableID()] == nil {
		l.players[known.tableID()] = &player{profile: known}
	}
	return l.players[known.tableID()]
}

// forget drops a player who has neither a connection nor a place, and their
// profile too if nobody can come back to it or it holds nothing.
func (l *Lobby) forget(p *player) {
	if p.session != nil || p.room != nil {
		return
	}
	delete(l.players, p.tableID())
	if p.Guest || p.Passing || len(p.Credentials) == 0 && !p.Career.rated() {
		l.deleteProfile(p.profile)
	}
}
