package lobby

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"president/table"
)

const (
	maxNameCells = 16
	maxNameBytes = 256 // of the SSH user name; what follows is ignored
)

func cleanUser(user string) string { return table.Clean(user[:min(len(user), maxNameBytes)]) }

// cleanName is a user name made fit for other people's screens.
func cleanName(user string) string { return cmp.Or(cut(cleanUser(user), maxNameCells), "guest") }

func cut(name string, cells int) string {
	if ansi.StringWidth(name) == 0 {
		return ""
	}
	return strings.TrimSpace(ansi.Truncate(name, cells, ""))
}

// freeName is name, or if somebody has that, name with the first free number.
func (l *Lobby) freeName(name string) string {
	free := name
	for n := 2; l.profiles.byName[strings.ToLower(free)] != nil || table.IsBotName(free); n++ {
		suffix := "-" + strconv.Itoa(n)
		free = cut(name, maxNameCells-len(suffix)) + suffix
	}
	return free
}
