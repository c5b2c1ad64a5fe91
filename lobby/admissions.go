package lobby

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"president/lobby/internal/admissions"
	"president/lobby/internal/bans"
	"president/lobby/internal/store"
	"president/table"
)

const maxAdmissionName = 100

// Admission is a key that an admin has let in, or an invitation that waits for one. The
// lobby only keeps admissions: it is the server that honours them.
type Admission = admissions.Admission

func cleanAdmissionName(name string) (string, error) {
	name = strings.Join(strings.Fields(table.Clean(name)), " ")
	if utf8.RuneCountInString(name) > maxAdmissionName {
		return "", fmt.Errorf("a name or a key's comment may have %d characters at most", maxAdmissionName)
	}
	return name, nil
}

// Allow gives an admission to the key with this fingerprint. The name may be empty.
func (a Admin) Allow(key, name string) error {
	if parsed, ok := bans.Parse(key); !ok || parsed.Key != key {
		return fmt.Errorf("%.60q is no SHA256: fingerprint", key)
	}
	name, err := cleanAdmissionName(name)
	if err != nil {
		return err
	}
	return a.change(func(l *Lobby) error {
		err := l.admissions.Allow(key, name)
		if err == nil {
			a.log.Info("admin allowed", "key", key)
		}
		return err
	})
}

// Invite makes a code for [Lobby.Redeem]. It is not kept, and cannot be shown again.
func (a Admin) Invite(name string) (code string, invitation Admission, err error) {
	if name, err = cleanAdmissionName(name); err != nil {
		return "", Admission{}, err
	}
	var made admissions.Code
	err = a.change(func(l *Lobby) (err error) {
		made, invitation, err = l.admissions.Invite(name)
		return err
	})
	if errors.Is(err, errNotSaved) {
		a.lobby.locked(func() { a.lobby.admissions.Withdraw(string(made)) })
		return "", Admission{}, errors.New("the server cannot save now, so it makes no invitation")
	}
	if err == nil {
		a.log.Info("admin invited")
	}
	return string(made), invitation, err
}

// Disallow ends the admissions with this fingerprint, name or code, and returns them, of
// which there may be none. It disconnects nobody.
func (a Admin) Disallow(target string) (ended []Admission, err error) {
	err = a.change(func(l *Lobby) error {
		ended = l.admissions.Withdraw(target)
		for _, p := range ended {
			if p.Key == "" {
				a.log.Info("admin withdrew an invitation")
			} else {
				a.log.Info("admin disallowed", "key", p.Key)
			}
		}
		return nil
	})
	return ended, err
}

// Admissions is every admission, oldest first.
func (a Admin) Admissions() (all []Admission) {
	a.lobby.locked(func() { all = a.lobby.admissions.All() })
	return all
}

// Admits reports whether the key with this fingerprint has an admission.
func (l *Lobby) Admits(key string) (has bool) {
	l.locked(func() { has = l.admissions.Has(key) })
	return has
}

// Inviting reports whether any invitation is open.
func (l *Lobby) Inviting() (open bool) {
	l.locked(func() { open = l.admissions.Inviting() })
	return open
}

// Redeem uses up an invitation, and gives its admission to the arrival's key, which must be
// proven. A right code from someone who is banned gives [ErrBanned], and stays unused.
func (l *Lobby) Redeem(code string, who Arrival) error {
	if who.Key == "" {
		return errors.New("an invitation needs a key")
	}
	err := l.Admin().change(func(l *Lobby) error {
		invitation, err := l.admissions.Invitation(admissions.Code(code))
		if err != nil {
			return err
		}
		if l.carryOver(who); l.bans.Covers(who.Key, who.Addr) {
			return ErrBanned
		}
		l.admissions.Redeem(invitation, who.Key)
		l.log.Info("an invitation was used", "key", who.Key, "address", who.Addr)
		return nil
	})
	if errors.Is(err, errNotSaved) {
		return nil // the code and the key are saved together, when the disk allows
	}
	return err
}

// SavedAdmissions is the admissions in a data folder, oldest first. It only reads, and a server
// may be running on the folder.
func SavedAdmissions(ctx context.Context, data string) ([]Admission, error) {
	list, err := peek(ctx, data, store.Admissions, admissions.Load)
	if err != nil {
		return nil, err
	}
	return list.All(), nil
}
