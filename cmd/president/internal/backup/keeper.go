package backup

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"president/lobby/durable"
)

const (
	folderName   = "backups"
	timeInName   = "2006-01-02T15-04-05Z"
	nameLayout   = "auto-" + timeInName + ".tar"
	draftsPrefix = ".president-draft-"

	// lookEvery is how often the clock is read. A long timer would stand still while the machine sleeps.
	lookEvery  = time.Minute
	retryAfter = 15 * time.Minute
)

// Schedule is when backups are made unasked. With a zero in it, none is.
type Schedule struct {
	Every time.Duration
	Keep  int
}

func (s Schedule) off() bool { return s.Every == 0 || s.Keep == 0 }

// Keeper makes a running server's backups. The files' names are all that it remembers.
type Keeper struct {
	source   Source
	schedule Schedule
	folder   string
	log      *slog.Logger

	mu      sync.Mutex
	failure error // of the latest try
}

// NewKeeper clears away the drafts of a server that was killed, so the caller must hold the data folder.
func NewKeeper(source Source, schedule Schedule, log *slog.Logger) *Keeper {
	k := &Keeper{source: source, schedule: schedule, folder: filepath.Join(source.Data, folderName), log: log}
	for _, dir := range []string{source.Data, k.folder} {
		entries, _ := os.ReadDir(dir) // a backup reports a folder that is unusable
		for _, entry := range entries {
			if strings.HasPrefix(entry.Name(), draftsPrefix) {
				_ = os.RemoveAll(filepath.Join(dir, entry.Name()))
			}
		}
	}
	return k
}

// Start makes backups until stop is called, which waits for one that is under way to give up.
func (k *Keeper) Start(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() {
		for !k.schedule.off() {
			select {
			case <-time.After(k.step(ctx)):
			case <-ctx.Done():
				return
			}
		}
	})
	return func() {
		cancel()
		running.Wait()
	}
}

// step makes a backup if the present period has none. Periods are fixed, as days are, so a
// machine that is on for an hour each evening misses no day.
func (k *Keeper) step(ctx context.Context) (wait time.Duration) {
	now, every := time.Now().UTC(), k.schedule.Every
	period := now.Truncate(every)
	var err error
	if made := k.made(now); len(made) == 0 || made[0].Before(period.Truncate(time.Second)) || made[0].After(now) {
		err = k.backUp(ctx, now)
	}
	if ctx.Err() != nil {
		return lookEvery
	}
	k.mu.Lock()
	k.failure = err
	k.mu.Unlock()
	if err != nil {
		k.log.Error("cannot make a backup; it is tried again", "error", err)
		return min(every, retryAfter)
	}
	return min(lookEvery, time.Until(period.Add(every)))
}

// backUp removes old archives only once the new one is whole.
func (k *Keeper) backUp(ctx context.Context, now time.Time) error {
	if err := os.MkdirAll(k.folder, 0o700); err != nil {
		return err
	}
	if err := durable.SyncFolder(k.source.Data); err != nil {
		return err
	}
	err := k.source.withDraft(ctx, k.folder, draftsPrefix, func(draft string, incomplete error) error {
		if incomplete != nil {
			return incomplete // or it would pass for this period's, and push out a whole one
		}
		return durable.Rename(draft, k.path(now))
	})
	if err != nil {
		return err
	}
	k.log.Info("made a backup", "file", k.path(now))
	made := k.made(now)
	for _, old := range made[min(k.schedule.Keep, len(made)):] {
		if err := os.Remove(k.path(old)); err != nil {
			k.log.Warn("cannot remove an old backup", "error", err)
		}
	}
	return nil
}

func (k *Keeper) path(made time.Time) string { return filepath.Join(k.folder, made.Format(nameLayout)) }

// made is the times of the keeper's own archives, newest first. Those that a wrong clock
// has dated after now come last, so that they neither hold up new ones nor outlast them.
func (k *Keeper) made(now time.Time) []time.Time {
	var past, future []time.Time
	entries, _ := os.ReadDir(k.folder) // a backup reports a folder that is unusable
	for _, entry := range slices.Backward(entries) {
		when, err := time.Parse(nameLayout, entry.Name())
		switch {
		case err != nil || when.Format(nameLayout) != entry.Name() || !entry.Type().IsRegular():
		case when.After(now):
			future = append(future, when)
		default:
			past = append(past, when)
		}
	}
	return append(past, future...)
}

// Latest is the path of a data folder's newest automatic backup, or "" if it has none.
func Latest(data string) string {
	k := Keeper{folder: filepath.Join(data, folderName)}
	if made := k.made(time.Now()); len(made) > 0 {
		return k.path(made[0])
	}
	return ""
}

// Failing reports whether the latest automatic backup failed.
func (k *Keeper) Failing() bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.failure != nil
}

// Status is one line for the host.
func (k *Keeper) Status() string {
	if k.schedule.off() {
		return "off"
	}
	kept := "none yet"
	if made := k.made(time.Now()); len(made) > 0 {
		kept = fmt.Sprintf("%d kept, the latest from %s", len(made), made[0].Format("2006-01-02 15:04 MST"))
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.failure != nil {
		cause, _, _ := strings.Cut(k.failure.Error(), "\n")
		return fmt.Sprintf("failing (%s): %s", kept, cause)
	}
	return kept
}
