// Package passes is the keys that admins have let in, and their open invitations.
// Nothing in it is safe for concurrent use; the lobby's lock guards it.
package passes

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
	maxPasses      = 10_000
	maxInvitations = 100
	invitationLife = 7 * 24 * time.Hour
)

// errWrongCode does not say which of its causes it is, as the list forgets old codes.
var errWrongCode = errors.New("a wrong, used or expired invitation code")

var (
	errFull           = fmt.Errorf("there is room for %d keys and invitations; disallow some first", maxPasses)
	errTooManyInvited = fmt.Errorf("%d invitations are open, which is the most; disallow some first", maxInvitations)
)

// Pass is a key that gets in, or an invitation that waits for one. Its JSON is stored.
type Pass struct {
	Key     string    `json:"key,omitempty"`    // a fingerprint; empty for an invitation
	Digest  string    `json:"digest,omitempty"` // of an invitation's code, which is not kept
	Name    string    `json:"name,omitempty"`   // for the admins to know it by
	Since   time.Time `json:"since"`
	Expires time.Time `json:"expires,omitzero"` // only an invitation does
}

func (p Pass) id() string { return cmp.Or(p.Key, p.Digest) }

// List is every pass.
type List struct {
	keys, invitations map[string]Pass
	changed           func(store.Key)
}

// Load is a list of stored passes. It calls changed for each one that must be saved.
func Load(documents []store.Document, changed func(store.Key)) (*List, error) {
	l := &List{map[string]Pass{}, map[string]Pass{}, changed}
	for _, document := range documents {
		var p Pass
		if err := json.Unmarshal(document.JSON, &p); err != nil {
			return nil, fmt.Errorf("a saved key or invitation cannot be read: %w", err)
		}
		l.home(p)[p.id()] = p
	}
	return l, nil
}

func (l *List) home(p Pass) map[string]Pass {
	if p.Key == "" {
		return l.invitations
	}
	return l.keys
}

func (l *List) put(p Pass) {
	l.home(p)[p.id()] = p
	l.changed(store.Key{Kind: store.Passes, Name: p.id()})
}

func (l *List) drop(p Pass) {
	delete(l.home(p), p.id())
	l.changed(store.Key{Kind: store.Passes, Name: p.id()})
}

func (l *List) dropExpired() {
	for _, p := range l.invitations {
		if !time.Now().Before(p.Expires) {
			l.drop(p)
		}
	}
}

// Stored is the pass that is saved under this name.
func (l *List) Stored(name string) (Pass, bool) {
	p := cmp.Or(l.keys[name], l.invitations[name])
	return p, p.id() != ""
}

// All is every pass, oldest first.
func (l *List) All() []Pass {
	l.dropExpired()
	all := slices.AppendSeq(slices.Collect(maps.Values(l.keys)), maps.Values(l.invitations))
	slices.SortFunc(all, func(x, y Pass) int { return cmp.Or(x.Since.Compare(y.Since), cmp.Compare(x.id(), y.id())) })
	return all
}

// Has reports whether the key with this fingerprint has a pass.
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
	return maxPasses - len(l.keys) - len(l.invitations)
}

// Allow gives a key a pass. One that it has already keeps its date, and its name
// unless there is a new one.
func (l *List) Allow(key, name string) error {
	old, known := l.keys[key]
	if !known && l.room() <= 0 {
		return errFull
	}
	l.put(Pass{Key: key, Name: cmp.Or(name, old.Name), Since: cmp.Or(old.Since, time.Now())})
	return nil
}

// Invite opens an invitation. Without a name it is given one, by which it can be withdrawn.
func (l *List) Invite(name string) (Code, Pass, error) {
	switch {
	case l.room() <= 0:
		return "", Pass{}, errFull
	case len(l.invitations) >= maxInvitations:
		return "", Pass{}, errTooManyInvited
	}
	code, now := newCode(), time.Now()
	// UTC drops the monotonic clock, which stands still while a laptop sleeps.
	p := Pass{Digest: code.digest(), Name: cmp.Or(name, l.freeName()), Since: now, Expires: now.Add(invitationLife).UTC()}
	l.put(p)
	return code, p, nil
}

func (l *List) freeName() string {
	taken := map[string]bool{}
	for _, p := range l.All() {
		taken[strings.ToLower(p.Name)] = true
	}
	for n := 1; ; n++ {
		if name := "friend-" + strconv.Itoa(n); !taken[name] {
			return name
		}
	}
}

// Invitation is the open invitation that has this code.
func (l *List) Invitation(code Code) (Pass, error) {
	l.dropExpired()
	p, ok := l.invitations[code.digest()]
	if !ok {
		return Pass{}, errWrongCode
	}
	return p, nil
}

// Redeem turns an invitation into a key's pass.
func (l *List) Redeem(invitation Pass, key string) {
	l.drop(invitation)
	l.put(Pass{Key: key, Name: invitation.Name, Since: time.Now()})
}

// Withdraw ends the passes with this fingerprint, name or code, and returns them.
func (l *List) Withdraw(target string) (ended []Pass) {
	digest := Code(target).digest()
	for _, p := range l.All() {
		if target != "" && (p.Key == target || p.Digest == digest || strings.EqualFold(p.Name, target)) {
			l.drop(p)
			ended = append(ended, p)
		}
	}
	return ended
}
