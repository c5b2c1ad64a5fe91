// Package lobby is everyone who is connected and every table: who is who, quick
// play, the list of tables, the driving of each table's state machine, and what is
// kept on disk.
//
// One lock guards all of it, and the state of the packages below it. A table's step
// takes microseconds and never waits for a connection, a bot, the disk or the log, so
// the lock is cheap, and moving people between tables is one atomic change.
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
	"president/lobby/internal/accounts"
	"president/lobby/internal/admissions"
	"president/lobby/internal/bans"
	"president/lobby/internal/daily"
	"president/lobby/internal/endings"
	"president/lobby/internal/journal"
	"president/lobby/internal/limit"
	"president/lobby/internal/standing"
	"president/lobby/internal/store"
	"president/lobby/internal/think"
	"president/lobby/logqueue"
	"president/table"
)

// Config is the host's choices.
type Config struct {
	Rules  engine.Rules // for quick play
	Bots   bot.Level
	Timing table.Timing
	Log    *slog.Logger // nothing waits for it; lines that it cannot take are dropped and counted
	Data   string       // the data folder, which must exist; with none, nothing outlasts the lobby

	MaxTables int // open at once; 0 is no limit

	// Trends has keyed players' rounds judged in the background, for [Profile.Accuracy].
	Trends bool

	// Seed fixes codes and deals, for tests. The zero Seed is drawn from the
	// system's cryptographic source.
	Seed [32]byte
}

// Lobby is safe for concurrent use.
type Lobby struct {
	started time.Time
	config  Config
	log     *slog.Logger
	stopLog func()
	stop    context.CancelFunc
	running context.Context // ends with Close
	workers sync.WaitGroup  // the bots that are thinking, and the saver
	pool    *think.Pool
	store   *store.Store
	closed  sync.Once

	makingDay sync.Mutex // taken before mu

	mu          sync.Mutex
	seeds       seeds
	accounts    *accounts.Directory
	links       *accounts.Links
	bans        *bans.List
	admissions  *admissions.List
	adminMutes  *accounts.AdminMutes
	endings     *endings.List
	departed    departed
	standing    *standing.Register
	calendar    *daily.Calendar
	leaders     leaders
	midnight    *time.Timer
	journal     *journal.Journal
	players     players
	rooms       rooms
	events      events
	opened      int      // how many tables there have been, to order them
	pending     []func() // see later
	listing     listing
	heartbeat   heartbeat
	trends      trends
	codeGuesses limit.Guesses
	unreadable  map[string][]byte // the tables that this start has set aside, by document
	unsaved     error
}

// ErrInUse is why [Open] refuses a data folder that another lobby has open.
var ErrInUse = store.ErrInUse

// Open starts a lobby, with the players and tables that its data folder holds.
// The error is a sentence for the host. Close the lobby when done.
func Open(config Config) (*Lobby, error) {
	return openOn(config, func(s *store.Store) journal.Disk { return s })
}

// openOn lets a test put a faulty disk in front of the store.
func openOn(config Config, disk func(*store.Store) journal.Disk) (*Lobby, error) {
	if config.Seed == [32]byte{} {
		_, _ = cryptorand.Read(config.Seed[:]) // documented never to fail
	}
	db, err := store.Open(context.Background(), config.Data)
	if err != nil {
		return nil, err
	}
	l := &Lobby{
		config: config, started: time.Now(), pool: think.NewPool(think.Workers), store: db,
		seeds:       seeds{rand.NewChaCha8(config.Seed)},
		players:     players{},
		rooms:       rooms{},
		events:      events{},
		codeGuesses: limit.NewGuesses(codeGuessRate),
		unreadable:  map[string][]byte{},
	}
	l.log, l.stopLog = logqueue.Logger(config.Log.Handler())
	l.listing.after = l.after
	l.running, l.stop = context.WithCancel(context.Background())
	l.locked(l.awaitMidnight)
	if l.locked(func() { err = l.restore(disk(db)) }); err != nil {
		l.Close()
		return nil, db.Damaged(err)
	}
	l.workers.Go(func() {
		err := l.journal.Run(l.running)
		l.mu.Lock()
		defer l.mu.Unlock()
		l.unsaved = err
	})
	return l, nil
}

// Close stops every table as it stands, ends every session with [ErrShutdown],
// and saves. [Lobby.Unsaved] then tells whether that worked.
func (l *Lobby) Close() {
	l.closed.Do(func() {
		l.locked(func() {
			l.stop()
			for _, r := range l.rooms {
				r.timer.Stop()
			}
			for _, e := range l.events {
				e.stopTimers()
			}
			for _, s := range l.players.sessions() {
				s.end(ErrShutdown)
			}
			l.midnight.Stop()
			l.listing.stop()
			l.heartbeat.stop()
		})
		l.workers.Wait()
		if err := l.Unsaved(); err != nil {
			l.log.Error("the last save failed", "error", err)
		}
		if err := l.store.Close(); err != nil {
			l.log.Error("cannot close the database", "error", err)
		}
		l.stopLog()
	})
}

// Unsaved says what a closed lobby could not save, and why. It is nil if nothing was lost.
func (l *Lobby) Unsaved() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.unsaved
}

// locked runs f under the lock, unless the lobby has closed, and then the work that f
// has left for later.
func (l *Lobby) locked(f func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.running.Err() != nil {
		return
	}
	l.makeUpForSuspension()
	for f(); len(l.pending) > 0; {
		f, l.pending = l.pending[0], l.pending[1:]
		f()
	}
}

// later queues work that crosses rooms. It is done before the lock is let go, so
// nobody sees the time in between.
func (l *Lobby) later(f func()) { l.pending = append(l.pending, f) }

// after runs f under the lock when some time has passed.
func (l *Lobby) after(d time.Duration, f func()) *time.Timer {
	return time.AfterFunc(d, func() { l.locked(f) })
}

func (l *Lobby) defaults() table.Setup {
	return table.Setup{Rules: l.config.Rules, Bots: l.config.Bots}
}
