package lobby

import (
	"context"
	"fmt"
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
	name := strings.ToLower(cleanName(a.User))
	if a.Key == "" {
		return credential("guest " + a.Addr.Unmap().String() + " " + name)
	}
	return credential(a.Key + " " + name)
}

// player is someone who is connected, or whose place at a table is held.
type player struct {
	table.Player
	credential credential
	guest      bool
	session    *Session // nil while disconnected
	room       *room    // nil in the lobby
	chat       limiter
}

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
	l.locked(func() {
		p := l.returning(a, silent)
		if p == nil {
			p = l.newPlayer(a)
		}
		s = l.attach(p, a)
	})
	if s == nil {
		return nil, ErrShutdown
	}
	return s, nil
}

// silentNamesakes is the connections of a guest credential that do not answer.
func (l *Lobby) silentNamesakes(ctx context.Context, c credential) []*Session {
	var namesakes []*Session
	l.locked(func() {
		for _, p := range l.players {
			if p.credential == c && p.session != nil {
				namesakes = append(namesakes, p.session)
			}
		}
	})

	ctx, cancel := context.WithTimeout(ctx, probeTime)
	defer cancel()
	var probes sync.WaitGroup
	for i, s := range namesakes {
		probes.Go(func() {
			if s.alive(ctx) {
				namesakes[i] = nil
			}
		})
	}
	probes.Wait()
	return slices.DeleteFunc(namesakes, func(s *Session) bool { return s == nil })
}

// returning is the known player that an arrival is, or nil. Of several guests it
// prefers one who is at a table.
func (l *Lobby) returning(a Arrival, silent []*Session) *player {
	var found *player
	credential := a.credential()
	for _, p := range l.players {
		free := !p.guest || p.session == nil || slices.Contains(silent, p.session)
		if p.credential == credential && free && (found == nil || found.room == nil) {
			found = p
		}
	}
	return found
}

func (l *Lobby) newPlayer(a Arrival) *player {
	p := &player{credential: a.credential(), guest: a.Key == ""}
	p.ID, p.Name = table.PlayerID(p.credential), l.freeName(cleanName(a.User))
	if p.guest {
		l.guests++
		p.ID = table.PlayerID(fmt.Sprintf("%s #%d", p.credential, l.guests))
	}
	l.players[p.ID] = p
	return p
}

// forget drops a player who has neither a connection nor a place.
func (l *Lobby) forget(p *player) {
	if p.session == nil && p.room == nil {
		delete(l.players, p.ID)
	}
}
