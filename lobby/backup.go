package lobby

import (
	"context"
	"errors"
	"fmt"

	"president/lobby/internal/store"
)

// DatabaseName is the database's file in the data folder.
const DatabaseName = store.FileName

// IncompleteCopyError comes with a copy that is sound, but lacks what the server could not save.
type IncompleteCopyError struct {
	Rounds int // in the copy
	Played int // by the server; 0 if that is not known
}

func (e IncompleteCopyError) Error() string {
	lacks := "every change"
	if e.Played > e.Rounds {
		lacks = fmt.Sprintf("the last %d of %d rounds, and every other change", e.Played-e.Rounds, e.Played)
	}
	return fmt.Sprintf("the server cannot save, so the copy lacks %s since saving began to fail; the server's log says why", lacks)
}

func incompleteCopy(ctx context.Context, file string, played int) error {
	rounds, err := store.LastRoundIn(ctx, file)
	if err != nil {
		return err
	}
	return IncompleteCopyError{Rounds: int(rounds), Played: played}
}

// CopyDatabase writes a consistent copy of a data folder's database to a new file. A server
// may be running on the folder; if it cannot save, the error is an [IncompleteCopyError].
func CopyDatabase(ctx context.Context, data, file string) error {
	played, failing := store.Failing(data)
	if err := store.Copy(ctx, data, file); err != nil || !failing {
		return err
	}
	return incompleteCopy(ctx, file, int(played))
}

// CopyDatabase saves what has changed, and writes a consistent copy of the lobby's database to a
// new file. Play goes on meanwhile. If it cannot save, the error is an [IncompleteCopyError].
func (a Admin) CopyDatabase(ctx context.Context, file string) error {
	// The lobby ends a copy and waits for it before it closes the database.
	var played int
	saveErr := a.change(func(l *Lobby) error {
		played = l.journal.Rounds()
		l.workers.Add(1)
		return nil
	})
	if errors.Is(saveErr, ErrShutdown) {
		return saveErr
	}
	defer a.lobby.workers.Done()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(a.lobby.running, cancel)()
	if err := a.lobby.store.Copy(ctx, file); err != nil || saveErr == nil {
		return err
	}
	return incompleteCopy(ctx, file, played)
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
