package accounts

import (
	"net/netip"
	"slices"

	"president/lobby/internal/store"
	"president/lobby/origin"
	"president/table"
)

// Person is who someone was when they did something. It stays true after a rename, and
// after their account has gone. Its JSON is stored.
type Person struct {
	ID          store.PlayerID `json:"id"`
	Credentials []Credential   `json:"credentials"`
}

// Person is who the account's player is now.
func (a *Account) Person() Person { return Person{a.ID, a.Credentials} }

// Is reports whether two are the same account, or came with the same credential.
func (p Person) Is(other Person) bool {
	return p.ID == other.ID || slices.ContainsFunc(p.Credentials, func(c Credential) bool { return slices.Contains(other.Credentials, c) })
}

// source is a credential without its user name: a key, or what counts as a guest's address.
func (c Credential) source() string {
	if c.IsGuest() {
		if addr, err := netip.ParseAddr(c.Proof()); err == nil {
			return origin.Of(addr).String()
		}
	}
	return c.Proof()
}

// Covers reports whether a measure against some credentials applies to a person: whether
// they have one of those keys or a key linked to one, or are a guest at one of those addresses.
func (d *Directory) Covers(against []Credential, p Person) bool {
	for _, c := range against {
		linked := []Credential{c}
		if a := d.byCredential[c]; a != nil {
			linked = a.Credentials
		}
		for _, k := range linked {
			if slices.ContainsFunc(p.Credentials, func(own Credential) bool { return own.source() == k.source() }) {
				return true
			}
		}
	}
	return false
}

// Follows is Covers for a measure against a person, by their credentials then and now.
func (d *Directory) Follows(against, p Person) bool {
	now := d.byID[against.ID.TableID()]
	return against.ID == p.ID || d.Covers(against.Credentials, p) || now != nil && d.Covers(now.Credentials, p)
}

// SameName reports whether a name as typed is a player's name.
func SameName(name, typed string) bool { return keyOf(name) == keyOf(table.Clean(typed)) }
