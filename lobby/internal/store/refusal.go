package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// The reasons that a database is refused for what it holds.
var (
	errNewer   = errors.New("is from a newer release of President")
	errDamaged = errors.New("is damaged")
)

// An obstacle keeps a database from being used, though the file may be sound. Its
// advice never has the host move or delete a file of the database's.
type obstacle struct{ cause, advice string }

var (
	diskFull   = obstacle{"the disk is full", "free some space on it"}
	lockedOut  = obstacle{"another program has locked it", "close that program"}
	forbidden  = obstacle{"permission is denied", "give the server's user the folder and every file in it"}
	readOnly   = obstacle{"the file system is read-only", "make it writable, or choose another folder with --data"}
	unopenable = obstacle{"one of its files cannot be opened", "check the folder's owner, the files in it and the disk's free space"}
	diskFailed = obstacle{"the disk failed to read or write", "check the disk, its free space and any quota"}
	noMemory   = obstacle{"there is not enough memory", "free some"}
	unknown    = obstacle{"something unexpected went wrong", "keep the folder as it is, and try again"}
)

// Damaged is the refusal of this database for an error in reading it. It says that the
// file is damaged only if it is: if SQLite says so, or if what was read makes no sense.
func (s *Store) Damaged(cause error) error {
	_, fromSystem := errors.AsType[syscall.Errno](cause)
	interrupted := errors.Is(cause, context.Canceled) || errors.Is(cause, context.DeadlineExceeded)
	if fromSystem || interrupted || resultCode(cause) != sqlite3.SQLITE_OK {
		return explain(s.path, cause)
	}
	return damaged(s.path, cause)
}

// explain turns an error from SQLite or the system into a sentence for the host.
func explain(path string, err error) error {
	if isCorrupt(err) {
		return damaged(path, err)
	}
	o := obstacleOf(resultCode(err), err)
	return fmt.Errorf("cannot use %s: %s (%w); %s", path, o.cause, err, o.advice)
}

func damaged(path string, cause error) error {
	return fmt.Errorf("%s %w (%w); restore a backup, or move its folder away to start afresh", path, errDamaged, cause)
}

// confirmDamage reads through a file that was refused as damaged, because SQLite reports
// some failed reads as corruption. The database must be closed, or it would lose its locks.
func confirmDamage(path string, refusal error) error {
	if !errors.Is(refusal, errDamaged) {
		return refusal
	}
	file, err := os.Open(path)
	if err != nil {
		return explain(path, err)
	}
	defer func() { _ = file.Close() }() // only read
	if _, err := io.Copy(io.Discard, file); err != nil {
		return explain(path, err)
	}
	return refusal
}

// resultCode is SQLite's extended result code, or SQLITE_OK if the error is not SQLite's.
func resultCode(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code()
	}
	return sqlite3.SQLITE_OK
}

// primary is the general kind of an extended result code.
func primary(code int) int { return code & 0xff }

func isCorrupt(err error) bool {
	kind := primary(resultCode(err))
	return kind == sqlite3.SQLITE_CORRUPT || kind == sqlite3.SQLITE_NOTADB
}

// obstacleOf goes by the system's error, or else by SQLite's result code.
func obstacleOf(code int, err error) obstacle {
	errno, _ := errors.AsType[syscall.Errno](err)
	if o, known := systemObstacles[errno]; known {
		return o
	}
	switch kind := primary(code); {
	// After a clean stop, the first thing to need space is the -shm file.
	case kind == sqlite3.SQLITE_FULL, code == sqlite3.SQLITE_IOERR_SHMSIZE:
		return diskFull
	case kind == sqlite3.SQLITE_BUSY, kind == sqlite3.SQLITE_LOCKED, kind == sqlite3.SQLITE_PROTOCOL:
		return lockedOut
	case kind == sqlite3.SQLITE_PERM, kind == sqlite3.SQLITE_READONLY, errors.Is(err, fs.ErrPermission):
		return forbidden
	case kind == sqlite3.SQLITE_NOMEM, code == sqlite3.SQLITE_IOERR_NOMEM:
		return noMemory
	case kind == sqlite3.SQLITE_IOERR:
		return diskFailed
	case kind == sqlite3.SQLITE_CANTOPEN, errors.As(err, new(*fs.PathError)):
		return unopenable
	}
	return unknown
}
