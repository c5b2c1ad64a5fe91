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
	maxNameBytes = 256 // of the name as sent; what follows could not show anyway
)

// cleanName is a user name made fit for other people's screens.
func cleanName(user string) string {
	name := cut(table.Clean(user[:min(len(user), maxNameBytes)]), maxNameCells)
	return cmp.Or(name, "guest")
}

func cut(name string, cells int) string {
	if ansi.StringWidth(name) == 0 {
		return ""
	}
	return strings.TrimSpace(ansi.Truncate(name, cells, ""))
}

// freeName is name, or if somebody has that, name with the first free number.
func (l *Lobby) freeName(name string) string {
	taken := map[string]bool{}
	for _, p := range l.players {
		taken[strings.ToLower(p.Name)] = true
	}
	free := name
	for n := 2; taken[strings.ToLower(free)] || table.IsBotName(free); n++ {
		suffix := "-" + strconv.Itoa(n)
		free = cut(name, maxNameCells-len(suffix)) + suffix
	}
	return free
}
