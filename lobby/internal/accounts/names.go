package accounts

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"president/engine/message"
	"president/table"
)

const (
	maxNameCells = 16
	maxNameBytes = 256 // of the SSH user name; what follows is ignored

	// Namesakes are numbered in order up to this, and then at random, so that a
	// common name takes no longer to number than a rare one.
	maxOrderedSuffix = 99
)

// The reasons that a name is refused.
var (
	ErrNameTaken = message.New("refusal.name-taken")
	ErrBadName   = message.New("refusal.bad-name").Count(maxNameCells)
)

// nameKey is the same for a name in any letter case.
type nameKey string

func keyOf(name string) nameKey { return nameKey(strings.ToLower(name)) }

func cutUser(user string) string { return user[:min(len(user), maxNameBytes)] }

func cleanUser(user string) string { return table.Clean(cutUser(user)) }

// cleanName is a user name made fit for other people's screens.
func cleanName(user string) string {
	return cmp.Or(cut(table.CleanName(cutUser(user)), maxNameCells), "guest")
}

func cut(name string, cells int) string {
	if ansi.StringWidth(name) == 0 {
		return ""
	}
	return strings.TrimSpace(ansi.Truncate(name, cells, ""))
}

// taken reports whether name could pass for a bot, the server or an account other than
// own, which may be nil.
func (d *Directory) taken(name string, own *Account) bool {
	for _, look := range table.PassesFor(name) {
		if slices.ContainsFunc(d.byLook[look], func(a *Account) bool { return a != own }) {
			return true
		}
	}
	holder := d.byName[keyOf(name)]
	return holder != nil && holder != own || table.IsReservedName(name)
}

// freeName is name, or if that is taken, name with a free number.
func (d *Directory) freeName(name string) string {
	free := name
	for n := 2; d.taken(free, nil); n++ {
		number := n
		if n > maxOrderedSuffix {
			number += rand.IntN(2 * len(d.byName)) // at least half of these are free
		}
		suffix := "-" + strconv.Itoa(number)
		free = cut(name, maxNameCells-len(suffix)) + suffix
	}
	return free
}

// Rename gives an account a name as typed.
func (d *Directory) Rename(a *Account, typed string) error {
	name := table.CleanName(typed)
	switch {
	case name == "" || cut(name, maxNameCells) != name, !slices.Equal(table.Looks(name), table.Looks(typed)): // cleaning took out something visible
		return ErrBadName
	case d.taken(name, a):
		return ErrNameTaken
	}
	d.update(a, func() { a.Name = name })
	return nil
}
