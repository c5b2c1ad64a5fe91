package lobby

import (
	"context"
	"errors"
	"time"

	"president/lobby/internal/accounts"
)

var errUnreadableProfile = errors.New("your profile cannot be read just now, and the server's log says why; try again later")

// shelve leaves to the disk the details of those who have gone, once it has them.
func (l *Lobby) shelve() {
	if l.journal.Failing() {
		return // the list of those who wait could be long
	}
	l.accounts.Shelve(time.Now(),
		func(a *accounts.Account) bool { return l.players[a.TableID()] != nil },
		func(a *accounts.Account) bool { return l.journal.Holds(a.Key()) },
	)
}

// withDetails is [Lobby.locked] for work on what find returns, which may be nil. If that
// account's details are on the shelf, it first reads them, off the lock.
func (l *Lobby) withDetails(ctx context.Context, find func() *accounts.Account, work func(*accounts.Account)) error {
	var read *accounts.Fetch
	for {
		var wanted *accounts.Fetch
		l.locked(func() {
			if read != nil {
				l.accounts.Unshelve(read)
				defer l.shelve()
			}
			if a := find(); a != nil && a.Shelved() {
				wanted = a.Fetch()
			} else {
				work(a)
			}
		})
		if wanted == nil {
			return nil
		}
		switch err := wanted.Read(ctx, l.store); {
		case err == nil:
			read = wanted
		case l.running.Err() != nil:
			return ErrShutdown
		case ctx.Err() != nil:
			return ctx.Err()
		default:
			l.log.Error("cannot read a profile", "error", err)
			return errUnreadableProfile
		}
	}
}
