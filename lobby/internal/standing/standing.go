// Package standing is the tables that are kept from one evening to the next. Nothing
// in it is safe for concurrent use; the lobby's lock guards it.
package standing

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"president/engine/message"
	"president/engine/spelling"
	"president/lobby/internal/accounts"
	"president/lobby/internal/store"
	"president/table"
)

// The limits on standing tables. A name in ASCII is longer than a code, so the two never clash.
const (
	minName = table.CodeLength + 1
	MaxName = 16

	maxPerKeeper = 10
	maxTables    = 1000
)

// removalTime is how long a removal outlasts its evening.
const removalTime = 24 * time.Hour

// The reasons that a table cannot be kept.
var (
	ErrNameTaken = message.New("refusal.table-name-taken")
	errBadName   = message.New("refusal.bad-table-name").Int("least", minName).Count(MaxName)
	errKeepsMost = message.New("refusal.keeps-most").Count(maxPerKeeper)
	errFull      = message.New("refusal.server-keeps-most").Count(maxTables)
)

// key is the same for a name in any letter case.
type key string

func keyOf(name table.Name) key { return key(strings.ToLower(strings.ToUpper(string(name)))) }

// Called is the table with a name as typed, in which accents may be left out.
func (r *Register) Called(typed string) (Table, bool) {
	if t, ok := r.Find(table.Name(typed)); ok {
		return t, true
	}
	return spelling.Find(maps.Values(r.byName), func(t Table) string { return string(t.Name) }, typed)
}

// ParseName reads a name as typed.
func ParseName(typed string) (table.Name, error) {
	name := table.Clean(spelling.Narrow(typed))
	other := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) }
	if n := utf8.RuneCountInString(name); n < minName && n == len(name) || n > MaxName || strings.ContainsFunc(name, other) {
		return "", errBadName
	}
	return table.Name(name), nil
}

// Table is what a standing table opens with. Its JSON is stored.
type Table struct {
	table.Kept
	accounts.Removals
	Secret Secret `json:"secret,omitempty"`
}

// RemovalsAt is those whom the table keeps out if it opens at this time.
func (t Table) RemovalsAt(now time.Time) accounts.Removals {
	if now.Sub(t.Latest) < removalTime {
		return t.Removals
	}
	return accounts.Removals{}
}

// Register is every standing table.
type Register struct {
	byName    map[key]Table
	byRegular map[table.PlayerID][]key // the keeper, and all who have played there
	changed   func(store.Key)
}

// NewRegister is an empty register. It calls changed for each table that must be saved.
func NewRegister(changed func(store.Key)) *Register {
	return &Register{map[key]Table{}, map[table.PlayerID][]key{}, changed}
}

// Restore adds a stored table.
func (r *Register) Restore(document store.Document) error {
	var k Table
	if err := json.Unmarshal(document.JSON, &k); err != nil {
		return err
	}
	if keyOf(k.Name) != key(document.Name) {
		return errors.New("it is saved under another table's name")
	}
	if err := k.Setup.Check(); err != nil {
		return err
	}
	r.index(k)
	return nil
}

// regulars is everyone whom a table names.
func regulars(k Table) []table.PlayerID {
	ids := []table.PlayerID{k.Keeper}
	for _, s := range k.Scores {
		ids = append(ids, s.Player)
	}
	for _, e := range k.Evenings {
		for _, a := range e.Came {
			ids = append(ids, a.Player)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func (r *Register) index(k Table) {
	r.byName[keyOf(k.Name)] = k
	for _, id := range regulars(k) {
		r.byRegular[id] = append(r.byRegular[id], keyOf(k.Name))
	}
}

// Admit says why a keeper cannot keep a table under a name, or is nil if they can. The
// table may have a name already, which it would give up.
func (r *Register) Admit(keeper table.PlayerID, name, old table.Name) error {
	kept := slices.DeleteFunc(r.Of(keeper), func(k Table) bool { return k.Keeper != keeper })
	switch _, taken := r.Find(name); {
	case taken && keyOf(name) != keyOf(old):
		return ErrNameTaken
	case old != "":
		return nil
	case len(kept) >= maxPerKeeper:
		return errKeepsMost
	case len(r.byName) >= maxTables:
		return errFull
	}
	return nil
}

// Put adds a table, or brings it up to date.
func (r *Register) Put(k Table) {
	r.Delete(k.Name)
	r.index(k)
}

// Delete ends a standing table.
func (r *Register) Delete(name table.Name) {
	gone := keyOf(name)
	for _, id := range regulars(r.byName[gone]) {
		if r.byRegular[id] = slices.DeleteFunc(r.byRegular[id], func(k key) bool { return k == gone }); len(r.byRegular[id]) == 0 {
			delete(r.byRegular, id)
		}
	}
	delete(r.byName, gone)
	r.changed(store.Key{Kind: store.StandingTables, Name: string(gone)})
}

// Rename changes a player's name in the standings of every table.
func (r *Register) Rename(id table.PlayerID, name string) {
	for _, k := range r.Of(id) {
		k.Kept = k.Renamed(id, name)
		r.Put(k)
	}
}

// Find is the table with a name in any letter case.
func (r *Register) Find(name table.Name) (k Table, ok bool) {
	k, ok = r.byName[keyOf(name)]
	return k, ok
}

// Of is the tables that a player keeps or has played at, by name.
func (r *Register) Of(id table.PlayerID) []Table {
	var all []Table
	for _, name := range slices.Sorted(slices.Values(r.byRegular[id])) {
		all = append(all, r.byName[name])
	}
	return all
}

// All is every table, by name.
func (r *Register) All() []Table {
	return slices.SortedFunc(maps.Values(r.byName), func(a, b Table) int { return cmp.Compare(keyOf(a.Name), keyOf(b.Name)) })
}
