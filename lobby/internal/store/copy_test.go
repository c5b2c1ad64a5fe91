package store

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/gofrs/flock"
)

// blockSharedMemory keeps SQLite from making its -shm file, as a full disk does.
// SQLite does not follow a link there.
func blockSharedMemory(t *testing.T, path string) {
	t.Helper()
	check(t, os.Symlink("nowhere", path+shmSuffix))
	if db, err := openToRead(t.Context(), path); err == nil {
		check(t, db.Close())
		t.Fatal("the database can still be read in place")
	}
}

func wantCopyWithRounds(t *testing.T, dir string, rounds int) {
	t.Helper()
	target := t.TempDir()
	check(t, Copy(t.Context(), dir, filepath.Join(target, FileName)))
	if files, err := os.ReadDir(target); err != nil || len(files) != 1 {
		t.Errorf("the copy's folder holds %v (%v), want the copy alone", files, err)
	}
	s, err := Open(t.Context(), target)
	check(t, err)
	last, err := s.LastRound(t.Context())
	if check(t, err, s.Close()); last != RoundID(rounds) {
		t.Errorf("the copy has %d rounds, want %d", last, rounds)
	}
}

func TestCopyNeedsNoRoomBesideTheDatabase(t *testing.T) {
	dir, crashed, rounds := t.TempDir(), t.TempDir(), samples(t)
	s, err := Open(t.Context(), dir)
	check(t, err)
	check(t, s.Save(t.Context(), Batch{Rounds: rounds}))
	wantCopyWithRounds(t, dir, len(rounds)) // while the server runs

	left := filepath.Join(crashed, FileName)
	check(t, copyFile(s.path, left), copyFile(s.path+walSuffix, left+walSuffix))
	blockSharedMemory(t, left)
	wantCopyWithRounds(t, crashed, len(rounds))

	check(t, s.Close())
	blockSharedMemory(t, s.path)
	wantCopyWithRounds(t, dir, len(rounds))
}

func TestCopyNeverReadsARunningServersFilesAsBytes(t *testing.T) {
	dir, path := stoppedFolder(t)
	blockSharedMemory(t, path)
	server := flock.New(filepath.Join(dir, lockName))
	check(t, server.Lock())
	defer func() { check(t, server.Close()) }()
	wantObstacle(t, Copy(t.Context(), dir, filepath.Join(t.TempDir(), FileName)), unopenable)
}
