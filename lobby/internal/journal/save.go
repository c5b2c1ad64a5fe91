package journal

import (
	"context"
	"fmt"
	"strings"
	"time"

	"president/lobby/internal/store"
)

const (
	stopWait = time.Second     // for a save that is under way at the stop
	lastSave = 5 * time.Second // for the one that follows it

	// lookEvery is how soon an idle server notices that its database has been taken away.
	lookEvery = 10 * time.Second

	// maxUnsaved is how many finished rounds are held in memory while saving fails.
	maxUnsaved = 20_000
)

// Run saves whenever it is due, and once more when running ends. The error says what
// is then left unsaved.
func (j *Journal) Run(running context.Context) error {
	saving, cancel := context.WithCancel(context.Background())
	defer cancel()
	context.AfterFunc(running, func() {
		select {
		case <-time.After(stopWait):
			cancel()
		case <-saving.Done():
		}
	})
	look := time.NewTicker(lookEvery)
	defer look.Stop()
	for running.Err() == nil {
		select {
		case <-look.C:
			if j.config.Disk.Intact() != nil {
				_ = j.save(saving) // fails, and so tells the host and the players
			}
		case <-j.due.C:
			_ = j.save(saving) // logged, and tried again
		case <-running.Done():
		}
	}
	last, stop := context.WithTimeout(context.Background(), lastSave)
	defer stop()
	return j.unsaved(j.save(last))
}

func (j *Journal) save(ctx context.Context) error {
	j.config.Lock.Lock()
	batch, waiters := store.Batch{Rounds: j.rounds, Erased: j.erased}, j.waiters
	copies := make(map[store.Key]Document, len(j.changed))
	for key := range j.changed {
		copies[key] = j.config.Copy(key)
	}
	failing, outcomes := j.failing, j.outcomes
	j.changed, j.waiters, j.outcomes = map[store.Key]struct{}{}, nil, nil
	j.config.Lock.Unlock()

	var err error
	// After a failure even an empty batch is saved, so that the store learns that it is over.
	if failing || len(copies)+len(batch.Rounds)+len(batch.Erased) > 0 || j.config.Disk.Intact() != nil {
		err = j.write(ctx, copies, batch)
	}

	j.config.Lock.Lock()
	defer j.config.Lock.Unlock()
	waiters.release()
	for _, outcome := range outcomes {
		outcome <- err
	}
	if j.noteOutcome(err); err != nil {
		j.retry(copies)
		return err
	}
	// Copies, so that the saved ones can be freed.
	j.rounds, j.erased = append([]store.Round(nil), j.rounds[len(batch.Rounds):]...), j.erased[len(batch.Erased):]
	if len(j.changed) > 0 && j.waiters == nil {
		j.due.Reset(saveDelay)
	}
	return nil
}

func (j *Journal) write(ctx context.Context, copies map[store.Key]Document, batch store.Batch) (err error) {
	batch.Documents = make(map[store.Key][]byte, len(copies))
	for key, encode := range copies {
		if encode == nil {
			batch.Documents[key] = nil
		} else if batch.Documents[key], err = encode(); err != nil {
			return err
		}
	}
	return j.config.Disk.Save(ctx, batch)
}

// retry plans another save of what has just failed.
func (j *Journal) retry(copies map[store.Key]Document) {
	j.waiters.release() // nobody waits for a disk that fails
	j.waiters = nil
	for key := range copies {
		j.changed[key] = struct{}{}
	}
	if excess := len(j.rounds) - maxUnsaved; excess > 0 {
		j.config.Log.Error("dropped unsaved rounds", "rounds", excess)
		j.rounds, j.dropped = j.rounds[excess:], j.dropped+excess
	}
	j.due.Reset(RetryDelay)
}

// unsaved lists what is lost after a last save that ended with cause, or is nil.
func (j *Journal) unsaved(cause error) error {
	j.config.Lock.Lock()
	defer j.config.Lock.Unlock()
	if cause == nil && j.dropped == 0 {
		return nil
	}
	if cause == nil {
		return fmt.Errorf("stopped without saving the oldest results (%d), as saving failed for too long", j.dropped)
	}
	documents := map[store.Kind]int{}
	for key := range j.changed {
		documents[key.Kind]++
	}
	var lost []string
	count := func(what string, n int) {
		if n > 0 {
			lost = append(lost, fmt.Sprintf("%s (%d)", what, n))
		}
	}
	count("results", len(j.rounds)+j.dropped)
	count("erasures", len(j.erased))
	for _, kind := range store.Kinds() {
		count("changes to "+string(kind)+"s", documents[kind])
	}
	if len(lost) == 0 {
		return cause
	}
	return fmt.Errorf("stopped without saving %s: %w", strings.Join(lost, ", "), cause)
}
