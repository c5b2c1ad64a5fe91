package store

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"testing"

	sqlite3 "modernc.org/sqlite/lib"
)

// stoppedFolder holds a database whose server stopped cleanly.
func stoppedFolder(t *testing.T) (dir, path string) {
	t.Helper()
	dir = t.TempDir()
	s, err := Open(t.Context(), dir)
	check(t, err)
	check(t, s.Close())
	return dir, s.path
}

func wantObstacle(t *testing.T, err error, want obstacle) {
	t.Helper()
	if err == nil || errors.Is(err, errDamaged) || !strings.Contains(err.Error(), want.cause) || !strings.HasSuffix(err.Error(), want.advice) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestAnotherProgramsLockIsNotDamage(t *testing.T) {
	t.Parallel()
	dir, path := stoppedFolder(t)
	other, err := connect(sourceName(path, "_pragma=locking_mode(EXCLUSIVE)"), 1)
	check(t, err)
	defer func() { check(t, other.Close()) }()
	_, err = other.ExecContext(t.Context(), "BEGIN EXCLUSIVE; COMMIT")
	check(t, err)

	_, err = Open(t.Context(), dir)
	wantObstacle(t, err, lockedOut)
}

func TestAFileThatCannotBeOpenedIsNamed(t *testing.T) {
	for _, suffix := range []string{walSuffix, shmSuffix} {
		dir, path := stoppedFolder(t)
		check(t, os.Mkdir(path+suffix, 0o700))
		_, err := Open(t.Context(), dir)
		if wantObstacle(t, err, unopenable); err != nil && !strings.Contains(err.Error(), path+suffix) {
			t.Errorf("%v does not name the %s file", err, suffix)
		}
	}
}

func TestDamagedTellsDamageFromOtherErrors(t *testing.T) {
	s, err := Open(t.Context(), t.TempDir())
	check(t, err)
	defer func() { check(t, s.Close()) }()
	_, err = s.writer.ExecContext(t.Context(), "PRAGMA max_page_count = 1")
	check(t, err)

	wantObstacle(t, s.Damaged(s.Save(t.Context(), Batch{Documents: map[Key][]byte{{Players, "ann"}: make([]byte, 1<<16)}})), diskFull)
	wantObstacle(t, s.Damaged(context.Canceled), unknown)
	for errno, want := range map[syscall.Errno]obstacle{
		syscall.ENOSPC: diskFull, syscall.EDQUOT: diskFull, syscall.EACCES: forbidden, syscall.EROFS: readOnly,
		syscall.EIO: diskFailed, syscall.ENOMEM: noMemory, syscall.EMFILE: unopenable,
	} {
		wantObstacle(t, s.Damaged(&fs.PathError{Op: "open", Path: s.path, Err: errno}), want)
	}
	if err := s.Damaged(json.Unmarshal([]byte("{"), new(int))); !errors.Is(err, errDamaged) {
		t.Errorf("half a document: got %v", err)
	}
}

func TestResultCodesHaveTheirObstacles(t *testing.T) {
	for code, want := range map[int]obstacle{
		sqlite3.SQLITE_IOERR_SHMSIZE: diskFull, sqlite3.SQLITE_BUSY_RECOVERY: lockedOut,
		sqlite3.SQLITE_READONLY_DIRECTORY: forbidden, sqlite3.SQLITE_CANTOPEN: unopenable,
		sqlite3.SQLITE_IOERR_READ: diskFailed, sqlite3.SQLITE_IOERR_FSYNC: diskFailed,
		sqlite3.SQLITE_IOERR_NOMEM: noMemory, sqlite3.SQLITE_INTERNAL: unknown,
	} {
		if got := obstacleOf(code, nil); got != want {
			t.Errorf("code %d: got %q, want %q", code, got, want)
		}
	}
}

func TestAFileThatCannotBeReadThroughIsNotDamaged(t *testing.T) {
	unreadable := t.TempDir() // a folder opens, and fails when it is read
	wantObstacle(t, confirmDamage(unreadable, damaged(unreadable, errors.New("malformed"))), unopenable)
}
