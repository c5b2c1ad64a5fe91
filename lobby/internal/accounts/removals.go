package accounts

import (
	"slices"
	"time"

	"president/lobby/internal/limit"
)

// maxRemoved is how many keys and guests a table keeps out. Past it, the earliest may return.
const maxRemoved = 100

// Removals is those whom a table's hosts have sent away. Its JSON is stored, and its
// slices are replaced and never edited.
type Removals struct {
	Barred []Credential `json:"barred,omitempty"`
	Spared []Person     `json:"spared,omitempty"` // those who removed them, and others whom a host has admitted
	Named  []Removed    `json:"named,omitempty"`
	Latest time.Time    `json:"latestRemoval,omitzero"`
}

// Removed is someone who was sent away, by the name that they had.
type Removed struct {
	Person
	Name string `json:"name"`
}

// Remove keeps a player out. Whoever removes them is spared, as they may share a key or an address.
func (d *Directory) Remove(r *Removals, removed *Account, by Person, now time.Time) {
	r.Barred, r.Latest = limit.Latest(slices.Concat(r.Barred, removed.Credentials), maxRemoved), now
	r.Named = limit.Latest(append(slices.Clip(r.Named), Removed{removed.Person(), removed.Name}), maxRemoved)
	r.Spared = slices.DeleteFunc(slices.Clone(r.Spared), func(p Person) bool {
		return p.Is(by) || d.Covers(removed.Credentials, p)
	})
	if slices.ContainsFunc(by.Credentials, func(c Credential) bool { return slices.Contains(removed.Credentials, c) }) {
		by.Credentials = nil // two guests with one name and address differ only by account
	}
	r.Spared = limit.Latest(append(r.Spared, by), maxRemoved)
}

// IsRemoved reports whether removals keep a person out.
func (d *Directory) IsRemoved(r Removals, p Person) bool {
	return d.Covers(r.Barred, p) && !slices.ContainsFunc(r.Spared, p.Is)
}

// Admit undoes the removal of the player with a name as typed, and returns their name.
// Known is whoever has that name now, or nil. If only another's removal keeps them out,
// that stands, and they are spared from it.
func (d *Directory) Admit(r *Removals, typed string, known *Account) (name string, ok bool) {
	r.Named = slices.DeleteFunc(slices.Clone(r.Named), func(gone Removed) bool {
		if !SameName(gone.Name, typed) && (known == nil || known.ID != gone.ID) {
			return false
		}
		name, r.Barred = gone.Name, slices.DeleteFunc(slices.Clone(r.Barred), func(c Credential) bool { return slices.Contains(gone.Credentials, c) })
		return true
	})
	if known != nil && d.IsRemoved(*r, known.Person()) {
		name, r.Spared = known.Name, limit.Latest(append(slices.Clip(r.Spared), known.Person()), maxRemoved)
	}
	return name, name != ""
}
