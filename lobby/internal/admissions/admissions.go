// Package admissions is the keys that admins have let in, and their open invitations.
// Nothing in it is safe for concurrent use; the lobby's lock guards it.
package admissions

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"president/lobby/internal/store"
)

const (
	maxAdmissions  = 10_000
	maxInvitations = 100
	invitationLife = 7 * 24 * time.Hour
)

// errWrongCode does not say which of its causes it is, as the list forgets old codes.
var errWrongCode = errors.New("a wrong, used or expired invitation code")

var (
	errFull           = fmt.Errorf("there is room for %d keys and invitations; disallow some first", maxAdmissions)
	errTooManyInvited = fmt.Errorf("%d invitations are open, which is the most; disallow some first", maxInvitations)
)

// Admission is a key that gets in, or an invitation that waits for one. Its JSON is stored.
type Admission struct {
	Key     string    `json:"key,omitempty"`    // a fingerprint; empty for an invitation
	Digest  string    `json:"digest,omitempty"` // of an invitation's code, which is not kept
	Name    string    `json:"name,omitempty"`   // for the admins to know it by
	Since   time.Time `json:"since"`
	Expires time.Time `json:"expires,omitzero"` // only an invitation does
}

func (a Admission) id() string { return cmp.Or(a.Key, a.Digest) }

// List is every admission.
type List struct {
	keys, invitations map[string]Admission
	changed           func(store.Key)
}

// Load is a list of stored admissions. It calls changed for each one that must be saved.
func Load(documents []store.Document, changed func(store.Key)) (*List, error) {
	l := &List{map[string]Admission{}, map[string]Admission{}, changed}
	for _, document := range documents {
		var a Admission
		if err := json.Unmarshal(document.JSON, &a); err != nil {
			return nil, fmt.Errorf("a saved key or invitation cannot be read: %w", err)
		}
		l.home(a)[a.id()] = a
	}
	return l, nil
}

func (l *List) home(a Admission) map[string]Admission {
	if a.Key == "" {
		return l.invitations
	}
	return l.keys
}

// Put adds an admission as it is.
func (l *List) Put(a Admission) {
	l.home(a)[a.id()] = a
	l.changed(store.Key{Kind: store.Admissions, Name: a.id()})
}

func (l *List) drop(a Admission) {
	delete(l.home(a), a.id())
	l.changed(store.Key{Kind: store.Admissions, Name: a.id()})
}

func (l *List) dropExpired() {
	for _, a := range l.invitations {
		if !time.Now().Before(a.Expires) {
			l.drop(a)
		}
	}
}

// Stored is the admission that is saved under this name.
func (l *List) Stored(name string) (Admission, bool) {
	a := cmp.Or(l.keys[name], l.invitations[name])
	return a, a.id() != ""
}

// All is every admission, oldest first.
func (l *List) All() []Admission {
	l.dropExpired()
	all := slices.AppendSeq(slices.Collect(maps.Values(l.keys)), maps.Values(l.invitations))
	slices.SortFunc(all, func(x, y Admission) int { return cmp.Or(x.Since.Compare(y.Since), cmp.Compare(x.id(), y.id())) })
	return all
}

// Has reports whether the key with this fingerprint has an admission.
func (l *List) Has(key string) bool {
	_, ok := l.keys[key]
	return ok
}

// Inviting reports whether any invitation is open.
func (l *List) Inviting() bool {
	l.dropExpired()
	return len(l.invitations) > 0
}

func (l *List) room() int {
	l.dropExpired()
	return maxAdmissions - len(l.keys) - len(l.invitations)
}

// Allow gives a key an admission. One that it has already keeps its date, and its name
// unless there is a new one.
func (l *List) Allow(key, name string) error {
	old, known := l.keys[key]
	if !known && l.room() <= 0 {
		return errFull
	}
	l.Put(Admission{Key: key, Name: cmp.Or(name, old.Name), Since: cmp.Or(old.Since, time.Now())})
	return nil
}

// Invite opens an invitation. Without a name it is given one, by which it can be withdrawn.
func (l *List) Invite(name string) (Code, Admission, error) {
	switch {
	case l.room() <= 0:
		return "", Admission{}, errFull
	case len(l.invitations) >= maxInvitations:
		return "", Admission{}, errTooManyInvited
	}
	code, now := newCode(), time.Now()
	// UTC drops the monotonic clock, which stands still while a laptop sleeps.
	a := Admission{Digest: code.digest(), Name: cmp.Or(name, l.freeName()), Since: now, Expires: now.Add(invitationLife).UTC()}
	l.Put(a)
	return code, a, nil
}

func (l *List) freeName() string {
	taken := map[string]bool{}
	for _, a := range l.All() {
		taken[strings.ToLower(a.Name)] = true
	}
	for n := 1; ; n++ {
		if name := "friend-" + strconv.Itoa(n); !taken[name] {
			return name
		}
	}
}

// Invitation is the open invitation that has this code.
func (l *List) Invitation(code Code) (Admission, error) {
	l.dropExpired()
	a, ok := l.invitations[code.digest()]
	if !ok {
		return Admission{}, errWrongCode
	}
	return a, nil
}

// Redeem turns an invitation into a key's admission.
func (l *List) Redeem(invitation Admission, key string) {
	l.drop(invitation)
	l.Put(Admission{Key: key, Name: invitation.Name, Since: time.Now()})
}

// Withdraw ends the admissions with this fingerprint, name or code, and returns them.
func (l *List) Withdraw(target string) (ended []Admission) {
	digest := Code(target).digest()
	for _, a := range l.All() {
		if target != "" && (a.Key == target || a.Digest == digest || strings.EqualFold(a.Name, target)) {
			l.drop(a)
			ended = append(ended, a)
		}
	}
	return ended
}

// EndInvitations withdraws every open invitation.
func (l *List) EndInvitations() {
	for _, a := range l.invitations {
		l.drop(a)
	}
}

// Unname takes the name off a key's admission, if a player's name is in it.
func (l *List) Unname(key, player string) {
	if a, ok := l.keys[key]; ok && strings.Contains(strings.ToLower(a.Name), strings.ToLower(player)) {
		a.Name = ""
		l.Put(a)
	}
}
