package lobby

import (
	"context"
	"net/netip"
	"slices"
	"sync"
	"time"

	"president/engine/message"
	"president/lobby/internal/accounts"
)

// probeTime is how long a guest's connection has to show that it is alive
// before a namesake from the same address takes it over.
const probeTime = 2 * time.Second

// Arrival is a connection that wants to play.
type Arrival struct {
	User string     // the SSH user name, as sent
	Key  string     // the fingerprint of the key it proved; empty for a guest
	Addr netip.Addr // where it comes from

	// Afresh leaves an unfinished daily deal where it is, as the player has come for another game.
	Afresh bool

	// Certificate is the fingerprint of the certificate that Key came in, if any.
	Certificate string

	// Alive reports whether the connection answers a keepalive before ctx ends. If
	// it is nil, the connection counts as alive.
	Alive func(ctx context.Context) bool

	// Dismissed, if not nil, is called on a goroutine of its own if the lobby ends the session.
	Dismissed func()
}

func (a Arrival) credential() accounts.Credential {
	return accounts.NewCredential(a.User, a.Key, a.Addr)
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
	var refusal error = ErrShutdown
	l.locked(func() {
		l.carryOver(a)
		if l.bans.Covers(a.Key, a.Addr) {
			refusal = ErrBanned
			return
		}
		s = &Session{lobby: l, arrival: a, mailbox: mailbox{changed: make(chan struct{}, 1)}, done: make(chan struct{})}
		known := l.accounts.ByCredential(a.credential())
		if a.Key == "" {
			known = l.players.returningGuest(a.credential(), silent)
		}
		if known == nil {
			known = l.accounts.Create(l.firstName(a), a.credential())
			if before := l.departed.latest(a.credential()); before != nil {
				known.Initiated, known.Parting, before.Parting = true, before.Parting, accounts.Parting{}
			}
		}
		l.attach(s, l.players.of(known))
		l.listing.arrive(s)
		l.tellParting(s.player)
		if !a.Afresh {
			l.resumeDaily(s.player)
		}
		if s.player.room == nil && s.player.event == nil {
			l.players.pointToHeldPlace(s)
			l.pointToNamesake(s)
		}
		l.pointToSetAside(s)
		l.log.Info("connected", "player", known.Name, "guest", known.Guest, "address", a.Addr, "key", a.Key)
	})
	if s == nil {
		return nil, refusal
	}
	return s, nil
}

// pointToHeldPlace tells an arrival of someone absent from a table who shares
// their key. Most likely it is they, back without their NAME@.
func (ps players) pointToHeldPlace(s *Session) {
	for _, p := range ps {
		if p.session != nil || p.Guest {
			continue
		}
		for _, c := range p.Credentials {
			if user, held := c.UserWith(s.arrival.Key); held {
				s.player.notify(message.New("notice.held-place").Text("user", user))
				return
			}
		}
	}
}

// silentNamesakes is the connections of a guest credential that do not answer.
func (l *Lobby) silentNamesakes(ctx context.Context, c accounts.Credential) []*Session {
	var namesakes []*Session
	l.locked(func() {
		namesakes = slices.DeleteFunc(l.players.sessions(), func(s *Session) bool { return !slices.Contains(s.player.Credentials, c) })
	})

	ctx, cancel := context.WithTimeout(ctx, probeTime)
	defer cancel()
	var probes sync.WaitGroup
	for i, s := range namesakes {
		probes.Go(func() {
			if s.arrival.Alive == nil || s.arrival.Alive(ctx) {
				namesakes[i] = nil
			}
		})
	}
	probes.Wait()
	return slices.DeleteFunc(namesakes, func(s *Session) bool { return s == nil })
}

// returningGuest is the absent guest that an arrival is, or nil. Of several it
// prefers one who is at a table.
func (ps players) returningGuest(c accounts.Credential, silent []*Session) *accounts.Account {
	var found *accounts.Account
	for _, p := range ps {
		absent := p.session == nil || slices.Contains(silent, p.session)
		if absent && slices.Contains(p.Credentials, c) && (found == nil || p.room != nil || p.event != nil) {
			found = p.Account
		}
	}
	return found
}
