package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// Check finds what would make [Open] refuse dir, apart from a server that is running
// there, which it reports. It changes nothing.
func Check(ctx context.Context, dir string) (inUse bool, err error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return false, err
	}
	lock := flock.New(filepath.Join(dir, lockName), flock.SetFlag(os.O_RDONLY))
	free, err := lock.TryRLock()
	_ = lock.Close() // at once, so as not to keep a server from starting
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return false, explain(path, err)
	}
	inUse = !free && err == nil

	switch err := checkWritable(path, 0); {
	case errors.Is(err, fs.ErrNotExist):
		return inUse, nil
	case err != nil:
		return inUse, explain(path, err)
	}
	return inUse, confirmDamage(path, inspect(ctx, path, peekMode(path)))
}
