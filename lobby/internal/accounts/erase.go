package accounts

import (
	"slices"

	"president/lobby/internal/store"
)

// Erased is a player who is being erased, to find what is left of them.
type Erased struct {
	person  Person
	OwnKeys []string // the fingerprints that no other account has
}

func (e Erased) had(c Credential) bool {
	return slices.Contains(e.person.Credentials, c) || slices.Contains(e.OwnKeys, c.Proof())
}

// Was reports whether a person is the erased player, on any visit.
func (e Erased) Was(p Person) bool {
	return p.ID == e.person.ID || slices.ContainsFunc(p.Credentials, e.had)
}

// Keys is the fingerprints of the account's keys. A guest has none.
func (a *Account) Keys() (keys []string) {
	for _, c := range a.Credentials {
		if !c.IsGuest() && !slices.Contains(keys, c.Proof()) {
			keys = append(keys, c.Proof())
		}
	}
	return keys
}

// Erase deletes an account, which may have gone already, and takes it out of others' mutes.
func (d *Directory) Erase(a *Account) Erased {
	if d.byID[a.TableID()] == a {
		d.Delete(a)
	}
	gone := Erased{a.Person(), a.Keys()}
	for c := range d.byCredential {
		gone.OwnKeys = slices.DeleteFunc(gone.OwnKeys, func(key string) bool { return key == c.Proof() })
	}
	for _, other := range d.byID {
		byID := drop(&other.Mutes, func(id store.PlayerID) bool { return id == a.ID })
		if byCredential := drop(&other.MutedCredentials, gone.had); byID || byCredential {
			d.Save(other)
		}
	}
	return gone
}

// Erase takes a player out of the removals, and reports whether they were in them.
func (r *Removals) Erase(gone Erased) bool {
	barred, spared := drop(&r.Barred, gone.had), drop(&r.Spared, gone.Was)
	return barred || spared
}

// drop replaces a list with one that lacks the matching items, and reports whether it had any.
func drop[T any](list *[]T, match func(T) bool) bool {
	found := slices.ContainsFunc(*list, match)
	if found {
		*list = slices.DeleteFunc(slices.Clone(*list), match)
	}
	return found
}
