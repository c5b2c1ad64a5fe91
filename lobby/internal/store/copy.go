package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	sqlite3 "modernc.org/sqlite/lib"
)

// Copy writes the database in dir, as of one moment, to a new file. It only reads, so
// a running server goes on saving, and the disk that holds dir may be full or read-only.
func Copy(ctx context.Context, dir, file string) error {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return err
	}
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("%w; name the server's folder with --data", err)
	}
	db, err := openToRead(ctx, path)
	if err == nil {
		return vacuumInto(ctx, db, path, file)
	}
	// Even to read, SQLite must write files beside the database.
	switch primary(resultCode(err)) {
	case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN:
		if unlock, ok := keepServersOut(dir); ok {
			defer unlock()
			return copyStopped(ctx, path, file)
		}
	}
	return explain(path, err)
}

// Copy writes the store's own database, as of one moment, to a new file. Saving goes on meanwhile.
func (s *Store) Copy(ctx context.Context, file string) error {
	if err := s.Intact(); err != nil {
		return err
	}
	if _, err := s.db.ExecContext(ctx, "VACUUM INTO ?", file); err != nil {
		return copyFailed(s.path, file, err)
	}
	return nil
}

// LastRoundIn is the latest round that a copy holds.
func LastRoundIn(ctx context.Context, file string) (RoundID, error) {
	path, err := filepath.Abs(file)
	if err != nil {
		return 0, err
	}
	db, err := openToRead(ctx, path)
	if err != nil {
		return 0, explain(path, err)
	}
	defer func() { _ = db.Close() }() // only read
	return (&Store{db: db}).LastRound(ctx)
}

// openToRead opens a database, and reads from it once.
func openToRead(ctx context.Context, path string) (*sql.DB, error) {
	db, err := connect(sourceName(path, "mode=ro"), 1)
	if err != nil {
		return nil, err
	}
	if _, err := db.ExecContext(ctx, "SELECT count(*) FROM sqlite_schema"); err != nil {
		_ = db.Close() // the first error says what is wrong
		return nil, err
	}
	return db, nil
}

// vacuumInto writes db, which holds the database at path, to a new file, and closes it.
func vacuumInto(ctx context.Context, db *sql.DB, path, file string) error {
	defer func() { _ = db.Close() }() // only read
	if _, err := db.ExecContext(ctx, "VACUUM INTO ?", file); err != nil {
		return copyFailed(path, file, err)
	}
	return nil
}

// copyFailed explains an error that is the new file's, unless the database is damaged.
func copyFailed(path, file string, err error) error {
	if isCorrupt(err) {
		return damaged(path, err)
	}
	return fmt.Errorf("cannot copy %s to %s: %s (%w)", path, file, obstacleOf(resultCode(err), err).cause, err)
}

// keepServersOut locks a folder that no server is using. It makes no lock file, as one
// made by root would keep the server's user out for good.
func keepServersOut(dir string) (unlock func(), ok bool) {
	lock := flock.New(filepath.Join(dir, lockName), flock.SetFlag(os.O_RDONLY))
	ok, err := lock.TryRLock()
	return func() { _ = lock.Close() }, ok || errors.Is(err, fs.ErrNotExist)
}

// copyStopped copies a database that nobody is writing. It puts the database's files
// beside the new one, where SQLite can write, and reads them there.
func copyStopped(ctx context.Context, path, file string) error {
	dir, err := os.MkdirTemp(filepath.Dir(file), ".president-copy-")
	if err != nil {
		return copyFailed(path, file, err)
	}
	defer func() { _ = os.RemoveAll(dir) }() // the copy is whole either way
	draft, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return err
	}
	if err := copyFile(path, draft); err != nil {
		return copyFailed(path, file, err)
	}
	// After a crash, the -wal file holds the latest saves.
	if err := copyFile(path+walSuffix, draft+walSuffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return copyFailed(path, file, err)
	}
	db, err := openToRead(ctx, draft)
	if err != nil {
		return copyFailed(path, file, err)
	}
	return vacuumInto(ctx, db, path, file)
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer func() { _ = source.Close() }() // only read
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}
