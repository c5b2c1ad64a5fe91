// Package store is the server's one SQLite file: finished rounds, and the
// documents that the lobby saves its players and tables in.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // the driver
)

// The files in the data folder.
const (
	FileName = "president.db"
	lockName = "president.lock"
)

// maxReaders is how many look-ups run at once. The writer has a connection of its own.
const maxReaders = 2

// ErrInUse refuses a second server on one folder.
var ErrInUse = errors.New("another server is using")

// Store is safe for concurrent use, by one writer and any number of readers.
type Store struct {
	writer, db *sql.DB      // in memory they are one, as each connection would have a memory of its own
	lock       *flock.Flock // nil in memory
	path       string
}

// Open opens the database in dir, and makes or upgrades it as needed. One that it
// refuses is left as it was. With no dir, the database is in memory.
func Open(ctx context.Context, dir string) (_ *Store, err error) {
	s := &Store{}
	defer func() {
		if err != nil {
			_ = s.Close() // the first error says what is wrong
		}
	}()
	source := ":memory:"
	if dir != "" {
		if err := s.claim(dir); err != nil {
			return nil, err
		}
		if err := inspect(ctx, s.path); err != nil {
			return nil, err
		}
		// FULL makes a commit survive a power cut, and not only a crash.
		source = sourceName(s.path, "_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_txlock=immediate")
	}
	if s.writer, err = connect(source, 1); err != nil {
		return nil, err
	}
	if s.db = s.writer; dir != "" {
		if s.db, err = connect(source, maxReaders); err != nil {
			return nil, err
		}
	}
	if err := s.migrate(ctx); err != nil {
		return nil, fmt.Errorf("cannot set up %s (%w); check the disk's free space and the file's owner", s.path, err)
	}
	return s, nil
}

func connect(source string, connections int) (*sql.DB, error) {
	db, err := sql.Open("sqlite", source)
	if err == nil {
		db.SetMaxOpenConns(connections)
	}
	return db, err
}

// claim locks the folder, and makes sure that the database is private to its user.
func (s *Store) claim(dir string) (err error) {
	if s.path, err = filepath.Abs(filepath.Join(dir, FileName)); err != nil {
		return err
	}
	s.lock = flock.New(filepath.Join(dir, lockName))
	locked, err := s.lock.TryLock()
	if err == nil && !locked {
		return fmt.Errorf("%w %s; stop it, or choose another folder with --data", ErrInUse, dir)
	}
	if err == nil {
		err = touch(s.path)
	}
	if err != nil {
		return fmt.Errorf("%w; make the folder writable, or choose another with --data", err)
	}
	return nil
}

func touch(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// sourceName is a URI for an absolute path, which may hold ? or #.
func sourceName(path, query string) string {
	path = "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	return (&url.URL{Scheme: "file", Path: path, RawQuery: "_pragma=busy_timeout(1000)&" + query}).String()
}

// Close closes the database and frees the folder.
func (s *Store) Close() (err error) {
	for _, db := range []*sql.DB{s.db, s.writer} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	if s.lock != nil {
		err = errors.Join(err, s.lock.Close())
	}
	return err
}

// inTransaction commits what f does, or none of it.
func (s *Store) inTransaction(ctx context.Context, f func(*sql.Tx) error) error {
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	if err := f(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// collect reads every row of a query.
func collect[T any](rows *sql.Rows, scan func(*T) error) ([]T, error) {
	defer func() { _ = rows.Close() }() // Err reports what Close would
	var all []T
	for rows.Next() {
		var one T
		if err := scan(&one); err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}
