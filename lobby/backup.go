package lobby

import (
	"context"
	"errors"
	"fmt"

	"president/lobby/internal/store"
)

// DatabaseName is the database's file in the data folder.
const DatabaseName = store.FileName

// CopyDatabase writes a consistent copy of a data folder's database to a new
// file. A server may be running on the folder.
func CopyDatabase(ctx context.Context, data, file string) error { return store.Copy(ctx, data, file) }

// CopyDatabase saves what has changed, if it can, and writes a consistent copy of the
// lobby's database to a new file. Play goes on meanwhile.
func (a Admin) CopyDatabase(ctx context.Context, file string) error {
	// The lobby ends a copy and waits for it before it closes the database.
	err := a.change(func(l *Lobby) error {
		l.workers.Add(1)
		return nil
	})
	if errors.Is(err, ErrShutdown) {
		return err
	}
	defer a.lobby.workers.Done()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(a.lobby.running, cancel)()
	return a.lobby.store.Copy(ctx, file)
}

// VerifyDatabase reads the whole of a copy, and is an error if it is damaged, foreign or too new.
func VerifyDatabase(ctx context.Context, file string) error { return store.Verify(ctx, file) }

// WithFolderLocked runs f while no server can start on a data folder, and fails if one is
// running there. The lock's file, which f is given, stays behind.
func WithFolderLocked(data string, f func(lockFile string) error) error {
	lock, err := store.LockFolder(data)
	if errors.Is(err, store.ErrInUse) {
		return fmt.Errorf("%w; stop it first", err)
	} else if err != nil {
		return err
	}
	return errors.Join(f(lock.Path()), lock.Close())
}
