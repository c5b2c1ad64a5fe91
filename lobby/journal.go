package lobby

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"president/lobby/internal/store"
	"president/table"
)

const (
	saveDelay  = 500 * time.Millisecond // the most that a move waits to be saved
	retryDelay = 2 * time.Second
	maxStall   = 2 * time.Second // the most that a deal or a result waits for a slow disk
	lastSave   = time.Second     // the most that shutting down does

	// maxUnsaved is how many finished rounds are held in memory while saving fails.
	maxUnsaved = 20_000
)

// troubleNote is shown to everyone while saving fails.
const troubleNote = "The server cannot save. Play goes on, but a restart would lose it."

// journal is what has changed since the last save. A table never waits for the
// disk: one goroutine saves behind it, everything in one transaction.
type journal struct {
	changed   map[store.Key]struct{}
	rounds    []store.Round
	erased    []store.PlayerID
	lastRound store.RoundID
	due       *time.Timer
	gate      *gate // opens when the next save is over; nil if nobody waits for it
	failing   bool
}

// gate holds back news that must be on disk before anyone sees it.
type gate struct {
	opened  <-chan struct{}
	open    func()
	timeout *time.Timer
}

func (g *gate) release() {
	if g != nil {
		g.timeout.Stop()
		g.open()
	}
}

// note says that a document has changed, or gone.
func (j *journal) note(key store.Key) {
	if len(j.changed) == 0 && j.gate == nil && !j.failing {
		j.due.Reset(saveDelay)
	}
	j.changed[key] = struct{}{}
}

func (j *journal) addRound(round store.Round) {
	j.lastRound++
	round.ID = j.lastRound
	j.rounds = append(j.rounds, round)
}

// saveNow starts a save, and returns a channel that is closed when it is over.
// While saving fails there is nothing to wait for, and it returns nil.
func (l *Lobby) saveNow() <-chan struct{} {
	j := &l.journal
	if j.failing {
		return nil
	}
	if j.gate == nil {
		ctx, open := context.WithCancel(context.Background())
		j.gate = &gate{ctx.Done(), open, time.AfterFunc(maxStall, func() {
			l.locked(func() {
				l.noteFailure(context.DeadlineExceeded)
				j.due.Reset(retryDelay) // the slow save may have ended just now, and planned no other
			})
			open()
		})}
		j.due.Reset(0)
	}
	return j.gate.opened
}

// keepSaving saves whenever it is due, and once more when the lobby closes.
func (l *Lobby) keepSaving() {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	defer context.AfterFunc(l.running, func() {
		select {
		case <-time.After(lastSave):
			cancel()
		case <-ctx.Done():
		}
	})()
	for {
		select {
		case <-l.journal.due.C:
			l.save(ctx)
		case <-l.running.Done():
			l.save(ctx)
			return
		}
	}
}

func (l *Lobby) save(ctx context.Context) {
	l.mu.Lock()
	j := &l.journal
	changed, batch, gate := j.changed, store.Batch{Rounds: j.rounds, Erased: j.erased}, j.gate
	j.changed, j.rounds, j.erased, j.gate = map[store.Key]struct{}{}, nil, nil, nil
	copies := make(map[store.Key]func() ([]byte, error), len(changed))
	for key := range changed {
		copies[key] = l.copyOf(key)
	}
	l.mu.Unlock()

	err := l.write(ctx, copies, batch)

	l.mu.Lock()
	defer l.mu.Unlock()
	gate.release()
	if l.noteFailure(err); err != nil {
		j.gate.release() // nobody waits for a disk that fails
		j.gate = nil
		maps.Copy(j.changed, changed)
		j.rounds, j.erased = slices.Concat(batch.Rounds, j.rounds), append(j.erased, batch.Erased...)
		if lost := len(j.rounds) - maxUnsaved; lost > 0 {
			l.config.Log.Error("dropped unsaved rounds", "rounds", lost)
			j.rounds = j.rounds[lost:]
		}
		j.due.Reset(retryDelay)
	} else if len(j.changed) > 0 && j.gate == nil {
		j.due.Reset(saveDelay)
	}
}

// copyOf takes a document as it is now, to be encoded off the lock. The JSON of
// one that has gone is nil.
func (l *Lobby) copyOf(key store.Key) func() ([]byte, error) {
	switch key.Kind {
	case store.Tables:
		if r := l.rooms[table.Code(key.Name)]; r != nil {
			return encodeLater(savedRoom{r.table.Snapshot(), r.host, r.barred})
		}
	case store.Bans:
		if ban, ok := l.bans[key.Name]; ok {
			return encodeLater(ban)
		}
	case store.Players:
		if p := l.profiles.byID[table.PlayerID(key.Name)]; p != nil {
			return encodeLater(*p)
		}
	}
	return func() ([]byte, error) { return nil, nil }
}

func encodeLater[T any](document T) func() ([]byte, error) {
	return func() ([]byte, error) { return json.Marshal(document) }
}

func (l *Lobby) write(ctx context.Context, copies map[store.Key]func() ([]byte, error), batch store.Batch) (err error) {
	if len(copies) == 0 {
		return nil // a round or an erasure always comes with a document
	}
	batch.Documents = make(map[store.Key][]byte, len(copies))
	for key, encode := range copies {
		if batch.Documents[key], err = encode(); err != nil {
			return err
		}
	}
	return l.saveBatch(ctx, batch)
}

// noteFailure tells the host and the players when saving stops or starts working.
func (l *Lobby) noteFailure(err error) {
	if l.journal.failing == (err != nil) {
		return
	}
	if l.journal.failing = err != nil; err != nil {
		l.config.Log.Error("cannot save; play goes on, and saving is tried again", "error", err)
	} else {
		l.config.Log.Info("saving has caught up")
	}
	for _, s := range l.sessions() {
		s.refresh()
	}
}
