// Package lobby is everyone who is connected and every table: who is who, quick
// play, the list of tables, and the driving of each table's state machine.
//
// One lock guards all of it. A table's step takes microseconds and never waits
// for a connection or a bot, so the lock is cheap, and moving people between
// tables is one atomic change.
package lobby

import (
	"context"
	cryptorand "crypto/rand"
	"log/slog"
	"math/rand/v2"
	"sync"

	"president/engine"
	"president/engine/bot"
	"president/lobby/internal/think"
	"president/table"
)

// Config is the host's choices.
type Config struct {
	Rules  engine.Rules // for quick play
	Bots   bot.Level
	Timing table.Timing
	Log    *slog.Logger

	// Seed fixes codes and deals, for tests. The zero Seed is drawn from the
	// system's cryptographic source.
	Seed [32]byte
}

// maxTables bounds the tables that are open at once.
const maxTables = 500

// Lobby is safe for concurrent use.
type Lobby struct {
	config   Config
	stop     context.CancelFunc
	running  context.Context // ends with Close
	thinkers sync.WaitGroup
	pool     *think.Pool

	mu      sync.Mutex
	seeds   *rand.ChaCha8
	players map[table.PlayerID]*player // connected, or awaited at a table
	guests  int                        // how many have come, to number them
	rooms   map[table.Code]*room
	opened  int // how many tables there have been, to order them
	listing listing
}

// New is an empty lobby. Close it when done.
func New(config Config) *Lobby {
	if config.Seed == [32]byte{} {
		_, _ = cryptorand.Read(config.Seed[:]) // documented never to fail
	}
	l := &Lobby{
		config:  config,
		pool:    think.NewPool(),
		seeds:   rand.NewChaCha8(config.Seed),
		players: map[table.PlayerID]*player{},
		rooms:   map[table.Code]*room{},
	}
	l.running, l.stop = context.WithCancel(context.Background())
	return l
}

// Close stops every table, ends every session with [ErrShutdown], and waits for
// the bots.
func (l *Lobby) Close() {
	l.mu.Lock()
	l.stop()
	for _, r := range l.rooms {
		r.timer.Stop()
	}
	for _, p := range l.players {
		if p.session != nil {
			p.session.end(ErrShutdown)
		}
	}
	l.listing.stop()
	l.mu.Unlock()
	l.thinkers.Wait()
}

// locked runs f under the lock, unless the lobby has closed.
func (l *Lobby) locked(f func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.running.Err() == nil {
		f()
	}
}

// newRand is a generator of its own for a table. ChaCha8 is cryptographic, so
// the hands that people see tell them nothing of the next deal.
func (l *Lobby) newRand() *rand.Rand {
	var seed [32]byte
	_, _ = l.seeds.Read(seed[:]) // documented never to fail
	return rand.New(rand.NewChaCha8(seed))
}

func (l *Lobby) defaults() table.Setup {
	return table.Setup{Rules: l.config.Rules, Bots: l.config.Bots}
}
