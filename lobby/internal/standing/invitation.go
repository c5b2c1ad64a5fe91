package standing

import (
	"slices"
	"strings"

	"president/table"
)

// SecretLetters is the length of a secret, which then has 43 bits.
const SecretLetters = 10

// Secret is the part of an invitation that cannot be guessed. A table has the same one
// for life, whatever it is called.
type Secret string

// Invitation is the word that takes anyone to the table.
func (t Table) Invitation() string { return string(t.Name) + "-" + string(t.Secret) }

// Knows reports whether a player keeps the table, or has played there with a key.
func (t Table) Knows(id table.PlayerID) bool {
	return id != "" && id == t.Keeper ||
		slices.ContainsFunc(t.Scores, func(s table.Score) bool { return s.Player == id && !s.Guest })
}

// Invited is the table that an invitation, as typed, leads to.
func (r *Register) Invited(typed string) (Table, bool) {
	_, secret, _ := strings.Cut(typed, "-")
	for _, t := range r.byName {
		if secret != "" && strings.EqualFold(secret, string(t.Secret)) {
			return t, true
		}
	}
	return Table{}, false
}
