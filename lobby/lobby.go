// Package lobby is everyone who is connected and every table: who is who, quick
// play, the list of tables, the driving of each table's state machine, and what is
// kept on disk.
//
// One lock guards all of it. A table's step takes microseconds and never waits
// for a connection, a bot or the disk, so the lock is cheap, and moving people between
// tables is one atomic change.
package lobby

import (
	"context"
	cryptorand "crypto/rand"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"president/engine"
	"president/engine/bot"
	"president/lobby/internal/store"
	"president/lobby/internal/think"
	"president/table"
)

// Config is the host's choices.
type Config struct {
	Rules  engine.Rules // for quick play
	Bots   bot.Level
	Timing table.Timing
	Log    *slog.Logger
	Data   string // the data folder, which must exist; with none, nothing outlasts the lobby

	MaxTables int // open at once; 0 is no limit

	// Seed fixes codes and deals, for tests. The zero Seed is drawn from the
	// system's cryptographic source.
	Seed [32]byte
}

// Lobby is safe for concurrent use.
type Lobby struct {
	started time.Time
	config  Config
	stop    context.CancelFunc
	running context.Context // ends with Close
	workers sync.WaitGroup  // the bots that are thinking, and the saver
	pool    *think.Pool

	store     *store.Store
	saveBatch func(context.Context, store.Batch) error // the store's; tests make it fail
	closed    sync.Once

	mu                       sync.Mutex
	seeds                    *rand.ChaCha8
	profiles                 directory
	players                  map[table.PlayerID]*player // connected, or awaited at a table
	rooms                    map[table.Code]*room
	opened                   int // how many tables there have been, to order them
	listing                  listing
	journal                  journal
	bans                     map[string]Ban  // by target
	links                    map[string]link // by code
	linkGuesses, codeGuesses guesses
}

// Open starts a lobby, with the players and tables that its data folder holds.
// The error is a sentence for the host. Close the lobby when done.
func Open(config Config) (*Lobby, error) {
	if config.Seed == [32]byte{} {
		_, _ = cryptorand.Read(config.Seed[:]) // documented never to fail
	}
	db, err := store.Open(context.Background(), config.Data)
	if err != nil {
		return nil, err
	}
	l := &Lobby{
		config: config, started: time.Now(), pool: think.NewPool(), store: db, saveBatch: db.Save,
		seeds:       rand.NewChaCha8(config.Seed),
		profiles:    newDirectory(),
		players:     map[table.PlayerID]*player{},
		rooms:       map[table.Code]*room{},
		journal:     journal{changed: map[store.Key]struct{}{}, due: time.NewTimer(saveDelay)},
		bans:        map[string]Ban{},
		links:       map[string]link{},
		linkGuesses: newGuesses(maxLinkGuesses, LinkTime),
		codeGuesses: newGuesses(maxCodeGuesses, codeGuessWindow),
	}
	l.running, l.stop = context.WithCancel(context.Background())
	if err := l.restore(l.running); err != nil {
		l.Close()
		return nil, db.Damaged(err)
	}
	l.locked(l.resume)
	l.workers.Go(l.keepSaving)
	return l, nil
}

// Close stops every table as it stands, ends every session with [ErrShutdown],
// and saves.
func (l *Lobby) Close() {
	l.closed.Do(func() {
		l.locked(func() {
			l.stop()
			for _, r := range l.rooms {
				r.timer.Stop()
			}
			for _, s := range l.sessions() {
				s.end(ErrShutdown)
			}
			l.listing.stop()
		})
		l.workers.Wait()
		if err := l.store.Close(); err != nil {
			l.config.Log.Error("cannot close the database", "error", err)
		}
	})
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
