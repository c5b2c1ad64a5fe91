package backup

import (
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
	"president/server"
)

// Restore puts an archive's files in a data folder, which it makes if need be. What they
// replace goes to a new folder, whose path is kept; that is "" if they replace nothing.
func Restore(ctx context.Context, archive io.Reader, data string) (kept string, err error) {
	if _, err := os.Stat(data); errors.Is(err, fs.ErrNotExist) {
		defer func() { _ = os.Remove(data) }() // works only if it has stayed empty
	}
	if err := os.MkdirAll(data, 0o700); err != nil {
		return "", err
	}
	// Inside the folder, so that the files can be renamed into place.
	drafts, err := os.MkdirTemp(data, ".president-restore-")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(drafts) }() // nothing in it is needed
	if err := unpack(ctx, archive, drafts); err != nil {
		return "", err
	}
	err = lobby.WithFolderLocked(data, func(lockFile string) error {
		fresh := present(drafts, server.HostKeyFile, lobby.DatabaseName, logName)
		if err := giveToOwnerOf(data, append(within(drafts, fresh), lockFile)...); err != nil {
			return err
		}
		kept, err = swap(data, drafts, fresh)
		return err
	})
	return kept, err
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
		if err := os.Rename(m.from, m.to); err != nil {
			for _, made := range slices.Backward(moves[:i]) {
				if undo := os.Rename(made.to, made.from); undo != nil {
					return "", fmt.Errorf("%w; some of the earlier files are now in %s (%w)", err, kept, undo)
				}
			}
			return "", err
		}
	}
	return kept, nil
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
