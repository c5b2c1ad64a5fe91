package accounts

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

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
	ErrNameTaken = errors.New("that name is taken")
	ErrBadName   = fmt.Errorf("a name has 1 to %d characters, and a wide one counts as two", maxNameCells)
)

// nameKey is the same for two names that count as one.
type nameKey string

func keyOf(name string) nameKey { return nameKey(strings.ToLower(name)) }

func cleanUser(user string) string { return table.Clean(user[:min(len(user), maxNameBytes)]) }

// cleanName is a user name made fit for other people's screens.
func cleanName(user string) string { return cmp.Or(cut(cleanUser(user), maxNameCells), "guest") }

func cut(name string, cells int) string {
	if ansi.StringWidth(name) == 0 {
		return ""
	}
	return strings.TrimSpace(ansi.Truncate(name, cells, ""))
}

// freeName is name, or if somebody has that, name with a free number.
func (d *Directory) freeName(name string) string {
	free := name
	for n := 2; d.byName[keyOf(free)] != nil || table.IsBotName(free); n++ {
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
	name := table.Clean(typed)
	switch holder := d.Named(name); {
	case name == "" || cut(name, maxNameCells) != name:
		return ErrBadName
	case holder != nil && holder != a, table.IsBotName(name):
		return ErrNameTaken
	}
	d.update(a, func() { a.Name = name })
	return nil
}
