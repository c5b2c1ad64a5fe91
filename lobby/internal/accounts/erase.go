package accounts

import (
	"slices"

	"president/lobby/internal/store"
)

// Erased is a player who is being erased, to find what is left of them.
type Erased struct {
	Person           // with the unlinked credentials that no other account has taken
	OwnKeys []string // the fingerprints that no other account has
}

func (e Erased) had(c Credential) bool {
	return slices.Contains(e.Credentials, c) || slices.Contains(e.OwnKeys, c.Proof())
}

// Was reports whether a person is the erased player, on any visit.
func (e Erased) Was(p Person) bool {
	return p.ID == e.ID || slices.ContainsFunc(p.Credentials, e.had)
}

// Keys is the fingerprints of the account's keys, unlinked ones too. A guest has none.
func (a *Account) Keys() (keys []string) {
	for _, c := range slices.Concat(a.Credentials, a.Unlinked) {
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
	gone := Erased{Person{a.ID, slices.Concat(a.Credentials, a.Unlinked)}, a.Keys()}
	drop(&gone.Credentials, func(c Credential) bool { return d.byCredential[c] != nil })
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

// RemoveTraces takes an erased player out of the removals, and reports whether they were in them.
func (r *Removals) RemoveTraces(gone Erased) bool {
	barred, spared := drop(&r.Barred, gone.had), drop(&r.Spared, gone.Was)
	named := drop(&r.Named, func(removed Removed) bool { return gone.Was(removed.Person) })
	return barred || spared || named
}

// drop replaces a list with one that lacks the matching items, and reports whether it had any.
func drop[T any](list *[]T, match func(T) bool) bool {
	found := slices.ContainsFunc(*list, match)
	if found {
		*list = slices.DeleteFunc(slices.Clone(*list), match)
	}
	return found
}
