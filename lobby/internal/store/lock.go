package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"github.com/gofrs/flock"
)

const (
	lockName = "president.lock"
	pidName  = "president.pid" // a file of its own, as Windows lets nobody read a locked one
)

// ErrInUse refuses a second server on one folder.
var ErrInUse = errors.New("another server is using")

// Lock keeps every other server out of a data folder.
type Lock struct {
	file *flock.Flock
	dir  string
}

// LockFolder fails with [ErrInUse], and the holder's process id, if dir is locked already.
func LockFolder(dir string) (*Lock, error) {
	file := flock.New(filepath.Join(dir, lockName))
	locked, err := file.TryLock()
	if err != nil {
		return nil, explain(filepath.Join(dir, FileName), err)
	}
	if !locked {
		return nil, fmt.Errorf("%w %s%s", ErrInUse, dir, holder(dir))
	}
	// Only for that message, so a full disk need not stop the start.
	_ = os.Remove(filepath.Join(dir, pidName))
	_ = os.WriteFile(filepath.Join(dir, pidName), []byte(strconv.Itoa(os.Getpid())+"\n"), 0o600)
	return &Lock{file, dir}, nil
}

// holder is empty for a server that has left no process id, as the first release does.
func holder(dir string) string {
	text, _ := os.ReadFile(filepath.Join(dir, pidName))
	var pid int
	if _, err := fmt.Sscan(string(text), &pid); err != nil {
		return ""
	}
	return fmt.Sprintf(" (process %d)", pid)
}

// Path is the lock's file, which stays in the folder.
func (l *Lock) Path() string { return l.file.Path() }

// Close frees the folder.
func (l *Lock) Close() error {
	if l.file.Locked() {
		_ = os.Remove(filepath.Join(l.dir, pidName)) // the next holder replaces one that is left
	}
	return l.file.Close()
}
