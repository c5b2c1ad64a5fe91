// Package store is the server's one SQLite file: finished rounds, and the
// documents that the lobby saves its players and tables in.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver
)

// FileName is the database's file in the data folder.
const FileName = "president.db"

// The endings of the files that SQLite keeps beside the database.
const (
	walSuffix = "-wal"
	shmSuffix = "-shm"
)

// fullSync makes a commit survive a power cut, and not only a crash. On macOS a plain
// fsync leaves the data in the drive's cache.
const fullSync = "_pragma=synchronous(FULL)&_pragma=fullfsync(ON)&_pragma=checkpoint_fullfsync(ON)"

// maxReaders is how many look-ups run at once. The writer has a connection of its own.
const maxReaders = 2

// Store is safe for concurrent use, by one writer and any number of readers.
type Store struct {
	writer, db *sql.DB // in memory they are one, as each connection would have a memory of its own
	lock       *Lock   // nil in memory
	watch      *watch  // nil in memory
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
		if err := inspect(ctx, s.path, "mode=ro"); err != nil {
			return nil, confirmDamage(s.path, err)
		}
		source = sourceName(s.path, fullSync+"&_pragma=journal_mode(WAL)&_txlock=immediate")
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
		return nil, explain(s.path, err)
	}
	s.finishWipe(ctx)
	if dir != "" {
		s.watch = &watch{path: s.path, alarm: alarmIn(filepath.Dir(s.path))}
		if err := s.watch.start(source); err != nil {
			return nil, explain(s.path, err)
		}
		markUsed(dir)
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

// claim locks the folder, and makes sure that the database can be written and is private.
func (s *Store) claim(dir string) (err error) {
	if s.path, err = filepath.Abs(filepath.Join(dir, FileName)); err != nil {
		return err
	}
	if s.lock, err = LockFolder(dir); errors.Is(err, ErrInUse) {
		return fmt.Errorf("%w; stop it, or choose another folder with --data", err)
	} else if err != nil {
		return err
	}
	if err := checkWritable(s.path, os.O_CREATE); err != nil {
		return explain(s.path, err)
	}
	return nil
}

// checkWritable makes the database's file if create is [os.O_CREATE]. SQLite would not say
// which of its files it cannot open, and takes one that it can only read without an error.
func checkWritable(path string, create int) error {
	if err := touch(path, create); err != nil {
		return err
	}
	for _, suffix := range []string{walSuffix, shmSuffix} {
		if err := touch(path+suffix, 0); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func touch(path string, flag int) error {
	file, err := os.OpenFile(path, os.O_RDWR|flag, 0o600)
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
	if s.watch != nil {
		err = errors.Join(err, s.watch.close())
	}
	if s.lock != nil {
		err = errors.Join(err, s.lock.Close())
	}
	return err
}

// inTransaction commits what f does, or none of it.
func inTransaction(ctx context.Context, db *sql.DB, f func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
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
