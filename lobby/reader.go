package lobby

import (
	"context"
	"slices"
	"time"

	"president/engine"
	"president/lobby/internal/accounts"
	"president/lobby/internal/journal"
	"president/lobby/internal/store"
	"president/table"
)

// ErrNoSuchPlayer answers a name that no player has.
var ErrNoSuchPlayer = accounts.ErrNoSuchPlayer

// Reader is what one visitor may look up.
type Reader struct {
	lobby    *Lobby
	arrival  Arrival
	who      func() *accounts.Account // under the lock; nil for a stranger
	newcomer *accounts.Account        // what a stranger with a key sees of themselves
}

// Reader is for a connection that only looks, and so takes over nothing.
func (l *Lobby) Reader(a Arrival) Reader {
	r := Reader{lobby: l, arrival: a, who: func() *accounts.Account { return l.accounts.ByCredential(a.credential()) }}
	if a.Key != "" {
		r.newcomer = accounts.Newcomer(a.User)
	}
	return r
}

// Reader is what this session's player may look up.
func (s *Session) Reader() Reader {
	return Reader{lobby: s.lobby, arrival: s.arrival, who: func() *accounts.Account { return s.player.Account }}
}

// Choices is the reader's, or a newcomer's.
func (r Reader) Choices() (choices Choices) {
	r.lobby.locked(func() {
		if me := r.who(); me != nil {
			choices = me.Choices
		}
	})
	return choices
}

// Profile is a keyed player's figures.
type Profile struct {
	Name         string
	Rating       int
	Provisional  bool // too few rounds to be sure of the rating
	Rounds       int
	Places       []int // how often each, first place first
	Lasts        int
	Forfeits     int // rounds left with cards in hand, which are not among Rounds
	LongestReign int // first places in a row
	Climbs       int // from the last rank to first place in one round
	Games        int // won
	Tournaments  int // won
	Unrated      int // rounds at unrated tables, which are not among Rounds

	// Accuracy is the [Accuracy] of each of up to 20 recent rounds, oldest first.
	Accuracy []int
}

func profileOf(p *accounts.Account) Profile {
	c := p.Career
	return Profile{
		Name: p.Name, Rating: p.Rating().Shown(), Provisional: p.Rating().Provisional(), Rounds: c.Rounds(),
		Places: slices.Clone(c.Places), Lasts: c.Lasts, Forfeits: c.Forfeits, LongestReign: c.LongestReign, Climbs: c.Climbs,
		Games: c.Games, Tournaments: c.Tournaments, Unrated: c.Unrated, Accuracy: p.Accuracy.Percents(),
	}
}

// Top is the n best of those who have finished a rated round and are not banned, the
// established before the provisional.
func (r Reader) Top(n int) []Profile {
	r.lobby.mu.Lock()
	defer r.lobby.mu.Unlock()
	best := r.lobby.accounts.Top(n, func(key string) bool { _, banned := r.lobby.bans.On(key); return banned })
	top := make([]Profile, len(best))
	for i, p := range best {
		top[i] = profileOf(p)
	}
	return top
}

// subject is a player who is being looked up.
type subject struct {
	Profile
	id, reader store.PlayerID
	archive    journal.Archive
}

// find is the keyed player with a name, or with no name the reader.
func (r Reader) find(name string) (subject, error) {
	r.lobby.mu.Lock()
	defer r.lobby.mu.Unlock()
	s := subject{archive: r.lobby.journal.Archive()}
	p := r.who()
	if p != nil {
		s.reader = p.ID
	}
	var err error
	if name != "" {
		p, err = r.lobby.accounts.Find(name)
	}
	switch {
	case err != nil:
		return s, err
	case p == nil && r.newcomer != nil:
		p = r.newcomer
	case p == nil || p.Guest:
		return s, ErrGuest
	}
	s.Profile, s.id = profileOf(p), p.ID
	return s, nil
}

// Profile is a player's figures, or with no name the reader's own.
func (r Reader) Profile(name string) (Profile, error) {
	s, err := r.find(name)
	return s.Profile, err
}

// Chart is a player's rating after each of their last n rounds, oldest first. It reads the disk.
func (r Reader) Chart(ctx context.Context, name string, n int) ([]int, error) {
	s, err := r.find(name)
	if err != nil {
		return nil, err
	}
	return s.archive.Ratings(ctx, s.id, n)
}

// RoundID numbers the server's rounds in the order they ended.
type RoundID int64

// PastRound is one round of a player's history.
type PastRound struct {
	ID             RoundID
	Ended          time.Time
	Table          table.Code
	Private        bool
	Round          int         // at its table
	Seat           engine.Seat // of that player
	Rating, Change int
	Record         engine.Record
	Unrated        bool
	Cause          table.Cause // of the change
	Unfinished     bool        // they forfeited, and it has not ended; its record has only the rules
}

// History is up to n of a player's finished rounds, newest first, from before a round or
// with 0 from the newest. Private rounds that the reader was not at are left out.
// It reads the disk.
func (r Reader) History(ctx context.Context, name string, before RoundID, n int) ([]PastRound, error) {
	return r.rounds(ctx, name, store.Query{Before: store.RoundID(before), Most: n})
}

// Ledger is History with the unfinished rounds too, and so has every change of rating.
func (r Reader) Ledger(ctx context.Context, name string, before RoundID, n int) ([]PastRound, error) {
	return r.rounds(ctx, name, store.Query{Before: store.RoundID(before), Most: n, Unfinished: true})
}

func (r Reader) rounds(ctx context.Context, name string, q store.Query) ([]PastRound, error) {
	s, err := r.find(name)
	if err != nil {
		return nil, err
	}
	q.Player, q.Reader = s.id, s.reader
	rounds, err := s.archive.History(ctx, q)
	history := make([]PastRound, len(rounds))
	for i, round := range rounds {
		a := round.Present[0]
		history[i] = PastRound{
			ID: RoundID(round.ID), Ended: round.Ended, Table: round.Table, Private: round.Private, Round: round.Number,
			Record: round.Record, Unrated: round.Unrated, Unfinished: round.Unfinished,
			Seat: a.Seat, Rating: a.Rating, Change: a.Change, Cause: a.Cause,
		}
	}
	return history, err
}

// PrivateRounds is how many of a player's rounds the reader may not see. It reads the disk.
func (r Reader) PrivateRounds(ctx context.Context, name string) (int, error) {
	s, err := r.find(name)
	if err != nil {
		return 0, err
	}
	return s.archive.Hidden(ctx, s.id, s.reader)
}
