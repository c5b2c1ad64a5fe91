package lines

import (
	"strings"

	"president/server/protocol"
	"president/table"
)

// inFull spells out a short move: p, or a line of nothing but cards. Any other line stays
// as it is, as does every line of someone who holds no cards.
func inFull(line string, v *table.View) string {
	if v == nil || len(v.Round.Hand) == 0 {
		return line
	}
	if strings.EqualFold(strings.TrimSpace(line), "p") {
		return string(protocol.Pass)
	}
	verb := protocol.Play
	if v.Phase == table.Swapping {
		verb = protocol.Give
	}
	move := string(verb) + " " + line
	if _, err := protocol.ParseCommand(move); err != nil {
		return line
	}
	return move
}
