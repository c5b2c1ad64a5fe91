package accounts

import (
	"slices"

	"president/lobby/internal/limit"
	"president/lobby/internal/store"
)

// maxMutes is how many players, and how many of their credentials, one person can mute.
// Past it, the earliest is heard again.
const maxMutes = 100

// HasMuted reports whether a player hides another's words. Nobody hides their own.
func (d *Directory) HasMuted(a *Account, other Person) bool {
	return a.ID != other.ID && (d.Covers(a.MutedCredentials, other) ||
		slices.ContainsFunc(a.Mutes, func(id store.PlayerID) bool { return d.Follows(Person{ID: id}, other) }))
}

// Mute hides another player's words from a player, or shows them again.
func (d *Directory) Mute(a *Account, other Person, muted bool) {
	a.Mutes = slices.DeleteFunc(slices.Clone(a.Mutes), func(id store.PlayerID) bool { return d.Follows(Person{ID: id}, other) })
	a.MutedCredentials = slices.DeleteFunc(slices.Clone(a.MutedCredentials), func(c Credential) bool {
		return d.Covers([]Credential{c}, other)
	})
	if muted {
		a.Mutes = limit.Latest(append(a.Mutes, other.ID), maxMutes)
		a.MutedCredentials = limit.Latest(append(a.MutedCredentials, other.Credentials...), maxMutes)
	}
	d.Keep(a)
}
