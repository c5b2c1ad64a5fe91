package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"president/lobby"
	"president/lobby/durable"
	"president/server"
)

// Restored is what a restore did besides.
type Restored struct {
	Kept string // the folder with what it replaced; empty if that was nothing

	// NotCarried is why the replaced database's later decisions are lost. It is nil if they hold.
	NotCarried error
}

// Restore puts an archive's files in a data folder, which it makes if need be. What they
// replace goes to a new folder, and its [lobby.Decisions] still hold.
func Restore(ctx context.Context, archive io.Reader, data string) (done Restored, err error) {
	if _, err := os.Stat(data); errors.Is(err, fs.ErrNotExist) {
		defer func() { _ = os.Remove(data) }() // works only if it has stayed empty
	}
	if err := os.MkdirAll(data, 0o700); err != nil {
		return done, err
	}
	// Inside the folder, so that the files can be renamed into place.
	drafts, err := os.MkdirTemp(data, ".president-restore-")
	if err != nil {
		return done, err
	}
	defer func() { _ = os.RemoveAll(drafts) }() // nothing in it is needed
	if err := unpack(ctx, archive, drafts); err != nil {
		return done, err
	}
	err = lobby.WithFolderLocked(data, func(lockFile string) error {
		var later *lobby.Decisions
		later, done.NotCarried = readDecisions(ctx, data, drafts)
		if err := cmp.Or(ctx.Err(), lobby.AmendBackup(ctx, drafts, later)); err != nil {
			return err
		}
		fresh := present(drafts, server.HostKeyFile, lobby.DatabaseName, logName)
		if err := giveToOwnerOf(data, append(within(drafts, fresh), lockFile)...); err != nil {
			return err
		}
		done.Kept, err = swap(data, drafts, fresh)
		return err
	})
	return done, err
}

// readDecisions reads a copy, since SQLite would write beside the files, which must be kept as they are.
func readDecisions(ctx context.Context, data, drafts string) (*lobby.Decisions, error) {
	if info, err := os.Stat(filepath.Join(data, lobby.DatabaseName)); errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 {
		return nil, errors.New("the folder had no database")
	}
	dir, err := os.MkdirTemp(drafts, "old-")
	for _, name := range present(data, lobby.DatabaseName, logName) {
		if err == nil {
			err = copyFile(filepath.Join(data, name), filepath.Join(dir, name))
		}
	}
	if err != nil {
		return nil, fmt.Errorf("the database that it replaced cannot be copied (%w)", err)
	}
	later, err := lobby.ReadDecisions(ctx, dir)
	if err != nil {
		return nil, errors.New("the database that it replaced cannot be read")
	}
	return later, nil
}

func copyFile(from, to string) error {
	file, err := os.Open(from)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // only read
	return create(to, func(w io.Writer) error { return copyAll(w, file) })
}

// swap makes all of its moves or none. The old log leaves with the old database, whose latest
// saves it may hold, and which alone it fits.
func swap(data, drafts string, fresh []string) (kept string, err error) {
	var moves []move
	if old := present(data, lobby.DatabaseName, logName, indexName, server.HostKeyFile); len(old) > 0 {
		if kept, err = os.MkdirTemp(data, "replaced-"+time.Now().UTC().Format(timeInName)+"-"); err != nil {
			return "", err
		}
		defer func(dir string) { _ = os.Remove(dir) }(kept) // works only if it has stayed empty
		if err := giveToOwnerOf(data, kept); err != nil {
			return "", err
		}
		moves = movesOf(old, data, kept)
	}
	moves = append(moves, movesOf(fresh, drafts, data)...)
	for i, m := range moves {
		made := moves[:i]
		err := os.Rename(m.from, m.to)
		if err == nil {
			made, err = moves[:i+1], durable.SyncFolder(filepath.Dir(m.to))
		}
		if err != nil {
			return "", undo(made, err, kept)
		}
	}
	return kept, nil
}

// undo takes back the moves that were made before one failed with cause.
func undo(moves []move, cause error, kept string) error {
	for _, m := range slices.Backward(moves) {
		if err := os.Rename(m.to, m.from); err != nil {
			return fmt.Errorf("%w; some of the earlier files are now in %s (%w)", cause, kept, err)
		}
	}
	return cause
}

type move struct{ from, to string }

func movesOf(names []string, from, to string) (moves []move) {
	for _, name := range names {
		moves = append(moves, move{filepath.Join(from, name), filepath.Join(to, name)})
	}
	return moves
}

// present is those of the names that dir has.
func present(dir string, names ...string) []string {
	return slices.DeleteFunc(names, func(name string) bool {
		_, err := os.Lstat(filepath.Join(dir, name))
		return errors.Is(err, fs.ErrNotExist)
	})
}

func within(dir string, names []string) (paths []string) {
	for _, name := range names {
		paths = append(paths, filepath.Join(dir, name))
	}
	return paths
}
