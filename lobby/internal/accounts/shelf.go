package accounts

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"president/lobby/internal/store"
)

// shelf stands in for details that only the disk has. They cannot change while it does,
// so each time that they are shelved it is a new one.
type shelf struct {
	percents string // of the trend, a byte each, for those who look the player up
}

// Disk is the part of a [store.Store] that holds shelved details.
type Disk interface {
	Document(context.Context, store.Key) ([]byte, error)
}

// Shelved reports whether the account's details have been let go of.
func (a *Account) Shelved() bool { return a.shelf != nil }

// Accuracies is the percents of the player's trend, whether or not it is on the shelf.
func (a *Account) Accuracies() (percents []int) {
	if !a.Shelved() {
		return a.Accuracy.Percents()
	}
	for _, percent := range []byte(a.shelf.percents) {
		percents = append(percents, int(percent))
	}
	return percents
}

// Shelve lets go of the details of players who have gone. It leaves for a later call those
// that are unsaved, and those that a link code could bring back into use under the lock.
func (d *Directory) Shelve(now time.Time, here, unsaved func(*Account) bool) {
	d.idle = slices.DeleteFunc(d.idle, func(a *Account) bool {
		if a.Shelved() || here(a) || d.byID[a.TableID()] != a {
			return true
		}
		if unsaved(a) || now.Before(a.linkEnds) {
			return false
		}
		var percents []byte
		for _, percent := range a.Accuracies() {
			percents = append(percents, byte(percent))
		}
		a.Details, a.shelf = nil, &shelf{string(percents)}
		return true
	})
}

// Fetch is the reading of an account's shelved details.
type Fetch struct {
	account *Account
	key     store.Key
	shelf   *shelf
	details *Details
}

// Fetch is ready to [Fetch.Read] the details of a shelved account.
func (a *Account) Fetch() *Fetch { return &Fetch{account: a, key: a.Key(), shelf: a.shelf} }

// Read waits for the disk, and so is called off the lock.
func (f *Fetch) Read(ctx context.Context, disk Disk) (err error) {
	f.details, err = readDetails(ctx, disk, f.key)
	return err
}

// Unshelve gives an account the details that have been read, unless another reading came first.
func (d *Directory) Unshelve(f *Fetch) {
	if a := f.account; a.shelf == f.shelf {
		a.Details, a.shelf = f.details, nil
		d.idle = append(d.idle, a)
	}
}

// readDetails finds none for an account that has just been erased.
func readDetails(ctx context.Context, disk Disk, key store.Key) (*Details, error) {
	data, err := disk.Document(ctx, key)
	if err != nil || data == nil {
		return &Details{}, err
	}
	stored, err := decode(data)
	if err != nil {
		return nil, err
	}
	return stored.Details, nil
}

// Document copies the account as it is now, and returns what encodes the copy off the
// lock. Shelved details are saved again as the disk has them.
func (a *Account) Document(disk Disk) func() ([]byte, error) {
	whole := *a
	if !a.Shelved() {
		whole.Details = new(*a.Details)
	}
	return func() (_ []byte, err error) {
		if whole.Shelved() {
			if whole.Details, err = readDetails(context.Background(), disk, whole.Key()); err != nil {
				return nil, err
			}
		}
		return json.Marshal(whole)
	}
}
