package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// SQLite goes on writing to files that have been removed or replaced, and reports success.
var (
	errDisplaced   = errors.New("was removed or replaced while the server ran")
	errOverwritten = errors.New("was overwritten while the server ran")
)

// sampleSize is how much of the database is read to tell that it has been overwritten.
const sampleSize = 64 << 10

// watch notices when the files in the folder are no longer the ones that the store has open.
type watch struct {
	path, rescued string

	// anchor is never interrupted, so it is never opened again by name. It also keeps
	// SQLite from deleting the log when another connection closes.
	anchor *sql.DB
	// file is closed last, since closing any handle drops the process's locks on the database.
	file          *os.File
	database, log fs.FileInfo

	writing sync.Mutex // held while the store itself may change the file
	left    sample     // as the last save left it
	refused *Batch     // the latest that was not saved, which includes those before it
}

type sample struct {
	size int64
	sum  uint32
}

func (w *watch) start(source string) (err error) {
	w.rescued = filepath.Join(filepath.Dir(w.path), time.Now().UTC().Format("rescued-2006-01-02T15-04-05Z.db"))
	if w.anchor, err = connect(source, 1); err != nil {
		return err
	}
	if _, err := w.anchor.ExecContext(context.Background(), "SELECT count(*) FROM sqlite_schema"); err != nil {
		return err
	}
	if w.file, err = os.Open(w.path); err != nil {
		return err
	}
	if w.database, err = w.file.Stat(); err != nil {
		return err
	}
	if w.log, err = os.Stat(w.path + walSuffix); err != nil {
		return err
	}
	w.left, err = w.sample()
	return err
}

func (w *watch) sample() (sample, error) {
	info, err := w.file.Stat()
	if err != nil {
		return sample{}, err
	}
	sum := crc32.NewIEEE()
	_, err = io.CopyBuffer(sum, io.NewSectionReader(w.file, 0, sampleSize), make([]byte, 4096)) // small, as every save comes here
	return sample{info.Size(), sum.Sum32()}, err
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

// check needs the writing lock. A file that cannot be read is left for SQLite to report.
func (w *watch) check() error {
	if now, err := w.sample(); err == nil && w.left != (sample{}) && now != w.left {
		return fmt.Errorf("%s %w; stop the server, and run president restore", w.path, errOverwritten)
	}
	return w.checkNames()
}

// Intact is an error if the database has been removed, replaced or overwritten since it
// was opened. It does not wait for a save.
func (s *Store) Intact() error {
	w := s.watch
	if w == nil {
		return nil
	}
	if !w.writing.TryLock() {
		return w.checkNames()
	}
	defer w.writing.Unlock()
	return w.check()
}

// save commits a batch with writer, unless the next start would not find it.
func (w *watch) save(ctx context.Context, writer *sql.DB, b Batch) error {
	w.writing.Lock()
	defer w.writing.Unlock()
	err := w.check()
	if err == nil {
		if err = w.commit(ctx, writer, b); err != nil {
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

func (w *watch) commit(ctx context.Context, db *sql.DB, b Batch) error {
	defer func() { w.left, _ = w.sample() }() // without a sample, the next check goes by names alone
	return commit(ctx, db, b)
}

// rescue writes all that the server knows to a file of its own.
func (w *watch) rescue() error {
	ctx, draft := context.Background(), w.rescued+".part"
	defer func() { _ = os.Remove(draft) }() // gone already, if all went well
	err := w.commit(ctx, w.anchor, *w.refused)

	// The log is emptied, or the next start would apply it to the file that is now in the folder.
	_, logErr := w.anchor.ExecContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)")
	w.left, _ = w.sample()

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
		err = os.Rename(draft, w.rescued)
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
	if w.anchor != nil {
		err = errors.Join(err, w.anchor.Close())
	}
	_ = w.file.Close() // only read, if it was opened at all
	return err
}
