package lobby

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"president/lobby/internal/accounts"
	"president/lobby/internal/admissions"
	"president/lobby/internal/bans"
	"president/lobby/internal/endings"
	"president/lobby/internal/store"
	"president/table"
)

// Decisions is what restoring a backup must not undo: who gets in, whose each key is, and
// who has been erased.
type Decisions struct {
	accounts   *accounts.Directory
	admissions *admissions.List
	bans       *bans.List
	endings    *endings.List
}

// noteAtDoor is the journal's Note for an admission or a ban, whose end is kept too.
func (l *Lobby) noteAtDoor(key store.Key) {
	l.journal.Note(key)
	if l.copyOf(key) == nil {
		l.endings.Add(key)
	}
}

// ReadDecisions only reads a data folder.
func ReadDecisions(ctx context.Context, data string) (*Decisions, error) {
	var d Decisions
	var err error
	if d.accounts, err = peek(ctx, data, store.Players, accounts.Load); err != nil {
		return nil, err
	}
	if d.admissions, err = peek(ctx, data, store.Admissions, admissions.Load); err != nil {
		return nil, err
	}
	if d.bans, err = peek(ctx, data, store.Bans, bans.Load); err != nil {
		return nil, err
	}
	if d.endings, err = peek(ctx, data, store.Endings, endings.Load); err != nil {
		return nil, err
	}
	return &d, nil
}

func peek[List any](ctx context.Context, data string, kind store.Kind, load func([]store.Document, func(store.Key)) (*List, error)) (*List, error) {
	documents, err := store.Peek(ctx, data, kind)
	if err != nil {
		return nil, err
	}
	return load(documents, func(store.Key) {})
}

// AmendBackup readies a folder that holds an unpacked backup. It ends the open invitations,
// which may have been used since, and applies the decisions of the folder that is to be
// replaced, unless they are nil.
func AmendBackup(ctx context.Context, dir string, later *Decisions) error {
	own, err := ReadDecisions(ctx, dir)
	if err != nil || later == nil && !own.admissions.Inviting() {
		return err
	}
	// The open tables must stand still meanwhile.
	l, err := Open(Config{Data: dir, Log: slog.New(slog.DiscardHandler), Timing: table.Timing{Gather: time.Hour, SeatHold: time.Hour, Pace: 3600}})
	if err != nil {
		return err
	}
	l.locked(func() {
		l.admissions.EndInvitations()
		if later != nil {
			l.endings.Merge(later.endings)
			l.accounts.TakeLaterKeys(later.accounts)
			l.takeBans(own, later)
			l.eraseAgain(later)
			l.takeAdmissions(own, later) // last, as an erased key may have been let in again
		}
	})
	// Closing gives a save only a few seconds, and erasing in a large database takes more.
	err = l.awaitSaved(ctx)
	l.Close()
	return errors.Join(err, l.Unsaved())
}

// awaitSaved waits up to a few minutes for a save that is slow.
func (l *Lobby) awaitSaved(ctx context.Context) error {
	const patience = 2 * time.Minute
	if l.Admin().change(func(*Lobby) error { return nil }) == nil {
		return nil
	}
	for start := time.Now(); !l.Admin().Status().Saving && time.Since(start) < patience; {
		select {
		case <-time.After(time.Second):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

func (l *Lobby) eraseAgain(later *Decisions) {
	for _, a := range l.accounts.All() {
		if !later.endings.When(a.Key()).IsZero() {
			l.erase(a)
		}
	}
}

// endedSince reports whether what was decided at a time has been ended afterwards.
func (d *Decisions) endedSince(kind store.Kind, name string, decided time.Time) bool {
	ended := d.endings.When(store.Key{Kind: kind, Name: name})
	return !ended.IsZero() && !ended.Before(decided)
}

// takeAdmissions goes by times, as the backup may be the newer of the two, or the other a fresh start.
func (l *Lobby) takeAdmissions(own, later *Decisions) {
	for _, a := range l.admissions.All() {
		if !later.admissions.Has(a.Key) && later.endedSince(store.Admissions, a.Key, a.Since) {
			l.admissions.Withdraw(a.Key)
		}
	}
	for _, a := range slices.DeleteFunc(later.admissions.All(), func(a Admission) bool { return a.Key == "" }) {
		if own.admissions.Has(a.Key) || !own.endedSince(store.Admissions, a.Key, a.Since) {
			l.admissions.Put(a)
		}
	}
}

func (l *Lobby) takeBans(own, later *Decisions) {
	for _, b := range l.bans.All() {
		if _, stands := later.bans.On(b.Target()); !stands && later.endedSince(store.Bans, b.Target(), b.Since) {
			l.bans.Remove(b)
		}
	}
	for _, b := range later.bans.All() {
		if _, stands := own.bans.On(b.Target()); stands || !own.endedSince(store.Bans, b.Target(), b.Since) {
			l.bans.Add(b)
		}
	}
}
