package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"president/lobby/durable"
)

// SQLite goes on writing to files that have been removed or replaced, and reports success.
var errDisplaced = errors.New("was removed or replaced while the server ran")

const rescuedPrefix = "rescued-"

// watch notices when the files in the folder are no longer the ones that the store has open.
type watch struct {
	path, rescued string

	// anchor is never interrupted, so it is never opened again by name. It also keeps
	// SQLite from deleting the log when another connection closes.
	anchor        *sql.DB
	database, log fs.FileInfo
	alarm         alarm

	writing sync.Mutex
	refused *Batch // the latest that was not saved, which includes those before it
}

func (w *watch) start(source string) (err error) {
	w.rescued = filepath.Join(filepath.Dir(w.path), time.Now().UTC().Format(rescuedPrefix+"2006-01-02T15-04-05Z.db"))
	w.alarm.install()
	if w.anchor, err = connect(source, 1); err != nil {
		return err
	}
	if _, err := w.anchor.ExecContext(context.Background(), "SELECT count(*) FROM sqlite_schema"); err != nil {
		return err
	}
	if w.database, err = os.Stat(w.path); err != nil {
		return err
	}
	w.log, err = os.Stat(w.path + walSuffix)
	return err
}

func (w *watch) checkNames() error {
	return cmp.Or(w.checkName(w.path, w.database), w.checkName(w.path+walSuffix, w.log))
}

func (w *watch) checkName(path string, opened fs.FileInfo) error {
	now, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !os.SameFile(now, opened) {
		return fmt.Errorf("%s %w; stop the server, which leaves its own data in %s", path, errDisplaced, w.rescued)
	}
	return nil
}

// Intact is an error if the database has been removed or replaced since it was opened.
// It does not wait for a save.
func (s *Store) Intact() error {
	if s.watch == nil {
		return nil
	}
	return s.watch.checkNames()
}

// save commits a batch with writer, unless the next start would not find it.
func (w *watch) save(ctx context.Context, writer *sql.DB, b Batch) (err error) {
	w.writing.Lock()
	defer w.writing.Unlock()
	defer func() {
		if err != nil {
			w.alarm.raise(b)
		} else {
			w.alarm.clear()
		}
	}()
	err = w.checkNames()
	if err == nil {
		if err = commit(ctx, writer, b); err != nil {
			return err
		}
		err = w.checkNames()
	}
	if !errors.Is(err, errDisplaced) {
		w.refused = nil
		return err
	}
	first := w.refused == nil
	if w.refused = &b; first {
		return errors.Join(err, w.rescue()) // now too, as a crash would take the open files with it
	}
	return err
}

// rescue writes all that the server knows to a file of its own.
func (w *watch) rescue() error {
	ctx, draft := context.Background(), w.rescued+".part"
	defer func() { _ = os.Remove(draft) }() // gone already, if all went well
	err := commit(ctx, w.anchor, *w.refused)

	// The log is emptied, or the next start would apply it to the file that is now in the folder.
	_, logErr := w.anchor.ExecContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)")

	if err == nil {
		err = os.MkdirAll(filepath.Dir(draft), 0o700)
	}
	if err == nil {
		err = touch(draft, os.O_CREATE|os.O_TRUNC) // so that it is private
	}
	if err == nil {
		_, err = w.anchor.ExecContext(ctx, "VACUUM INTO ?", draft)
	}
	if err == nil {
		err = durable.Rename(draft, w.rescued)
	}
	if err = errors.Join(err, logErr); err != nil {
		return fmt.Errorf("cannot write %s: %w", w.rescued, err)
	}
	return nil
}

func (w *watch) close() (err error) {
	w.writing.Lock()
	defer w.writing.Unlock()
	if w.refused != nil {
		err, w.refused = w.rescue(), nil
	}
	w.alarm.remove()
	if w.anchor != nil {
		err = errors.Join(err, w.anchor.Close())
	}
	return err
}
