package store

import (
	"encoding/binary"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

const (
	alarmName     = "president.unsaved" // locked while saving fails
	lastRoundName = "president.round"   // a file of its own, as Windows lets nobody read a locked one
)

// alarm tells other processes that the server cannot save. That must work on a full disk, so
// its files are made at the start. Its errors are dropped, as play goes on whatever the disk does.
type alarm struct {
	lock      *flock.Flock
	lastRound string
}

func alarmIn(dir string) alarm {
	return alarm{flock.New(filepath.Join(dir, alarmName), flock.SetFlag(os.O_RDONLY)), filepath.Join(dir, lastRoundName)}
}

func (a alarm) install() {
	_ = touch(a.lock.Path(), os.O_CREATE)
	a.writeLastRound(0)
}

// writeLastRound writes in place, which takes no new space.
func (a alarm) writeLastRound(id RoundID) {
	if file, err := os.OpenFile(a.lastRound, os.O_WRONLY|os.O_CREATE, 0o600); err == nil {
		_ = binary.Write(file, binary.BigEndian, int64(id))
		_ = file.Close()
	}
}

// raise comes with every save that fails, so it soon gets a lock that a reader has just now.
func (a alarm) raise(unsaved Batch) {
	var last RoundID
	for _, round := range unsaved.Rounds {
		last = max(last, round.ID)
	}
	a.writeLastRound(last)
	_, _ = a.lock.TryLock()
}

func (a alarm) clear() { _ = a.lock.Unlock() }

func (a alarm) remove() {
	a.clear()
	_ = os.Remove(a.lock.Path())
	_ = os.Remove(a.lastRound)
}

// Failing reports whether a server is running on dir and cannot save. If it has rounds
// to save and could say so, last is the latest of them.
func Failing(dir string) (last RoundID, failing bool) {
	a := alarmIn(dir)
	defer a.clear()
	if free, err := a.lock.TryRLock(); free || err != nil {
		return 0, false
	}
	if content, _ := os.ReadFile(a.lastRound); len(content) == 8 {
		last = RoundID(binary.BigEndian.Uint64(content))
	}
	return last, true
}
