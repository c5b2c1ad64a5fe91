// Package journal is what has changed since the last save, and the saving of it. A
// table never waits for the disk: one goroutine saves behind it, everything in one
// transaction.
package journal

import (
	"context"
	"encoding/json"
	"log/slog"
	"slices"
	"sync"
	"time"

	"president/lobby/internal/store"
)

// The times of saving.
const (
	saveDelay  = 500 * time.Millisecond // the most that a move waits to be saved
	RetryDelay = 2 * time.Second
	MaxStall   = 2 * time.Second // the most that a deal or a result waits for a slow disk
)

// Disk is the part of a [store.Store] that a journal uses.
type Disk interface {
	Save(context.Context, store.Batch) error
	Intact() error
	History(context.Context, store.Query) ([]store.Round, error)
	Hidden(ctx context.Context, player, reader store.PlayerID, except []store.RoundID) (int, error)
}

// Document is a copy of something to save, which is encoded off the lock.
type Document func() ([]byte, error)

// JSON is a value as a Document. Nothing that it points to may change.
func JSON[T any](value T) Document {
	return func() ([]byte, error) { return json.Marshal(&value) } // the value itself would be copied again
}

// Config ties a journal to the state that it saves.
type Config struct {
	Disk      Disk
	LastRound store.RoundID
	Log       *slog.Logger

	// Lock guards the state and the journal. It must be held for every method but
	// Run, and it is held while the two functions are called.
	Lock          sync.Locker
	Copy          func(store.Key) Document // nil for a document that has gone
	FailingChange func()
}

// Journal is what is yet to be saved.
type Journal struct {
	config    Config
	changed   map[store.Key]struct{}
	rounds    []store.Round // until they are on disk; added to and cut, never edited
	erased    []store.Erasure
	lastRound store.RoundID
	dropped   int // rounds that were never saved, for lack of room
	due       *time.Timer
	waiters   *waiters       // for the next save; nil if there are none
	outcomes  []chan<- error // of the next save
	failing   bool
}

// New is a journal with nothing to save. Nothing is saved until [Journal.Run].
func New(config Config) *Journal {
	return &Journal{config: config, changed: map[store.Key]struct{}{}, lastRound: config.LastRound, due: time.NewTimer(saveDelay)}
}

// Note says that a document has changed, or gone.
func (j *Journal) Note(key store.Key) {
	if len(j.changed) == 0 && j.waiters == nil && !j.failing {
		j.due.Reset(saveDelay)
	}
	j.changed[key] = struct{}{}
}

// AddRound records a round under its ID, or if it has none under the next, which it returns.
func (j *Journal) AddRound(round store.Round) store.RoundID {
	if round.ID == 0 {
		j.lastRound++
		round.ID = j.lastRound
	}
	j.rounds = append(j.rounds, round)
	return round.ID
}

// Erase deletes a player's history, and their name in its records.
func (j *Journal) Erase(e store.Erasure) {
	j.erased = append(j.erased, e)
	j.rounds = slices.Clone(j.rounds)
	for i, round := range j.rounds {
		j.rounds[i] = round.Without(e)
	}
}

// Rounds is how many rounds have ever been recorded.
func (j *Journal) Rounds() int { return int(j.lastRound) }

// Failing reports whether the last save failed, or this one is taking too long.
func (j *Journal) Failing() bool { return j.failing }

// waiters is those who hold back news until a save is over.
type waiters struct {
	over    <-chan struct{}
	wake    func()
	timeout *time.Timer
}

func (w *waiters) release() {
	if w != nil {
		w.timeout.Stop()
		w.wake()
	}
}

// SaveNow starts a save, and returns a channel that is closed when it is over.
// While saving fails there is nothing to wait for, and it returns nil.
func (j *Journal) SaveNow() <-chan struct{} {
	if j.failing {
		return nil
	}
	if j.waiters == nil {
		ctx, wake := context.WithCancel(context.Background())
		j.waiters = &waiters{ctx.Done(), wake, time.AfterFunc(MaxStall, func() {
			defer wake()
			j.config.Lock.Lock()
			defer j.config.Lock.Unlock()
			j.noteOutcome(context.DeadlineExceeded)
			j.due.Reset(RetryDelay) // the slow save may have ended just now, and planned no other
		})}
		j.due.Reset(0)
	}
	return j.waiters.over
}

// NextOutcome gets how the next save ends, however long it takes.
func (j *Journal) NextOutcome() <-chan error {
	outcome := make(chan error, 1)
	j.outcomes = append(j.outcomes, outcome)
	return outcome
}

// noteOutcome tells the host and the players when saving stops or starts working.
func (j *Journal) noteOutcome(err error) {
	if j.failing == (err != nil) {
		return
	}
	if j.failing = err != nil; err != nil {
		j.config.Log.Error("cannot save; play goes on, and saving is tried again", "error", err)
	} else {
		j.config.Log.Info("saving has caught up")
	}
	j.config.FailingChange()
}
