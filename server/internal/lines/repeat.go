package lines

import (
	"bytes"

	"president/engine/message"
	"president/lobby"
	"president/server/protocol"
	"president/table"
)

// mostRepeated is how many bytes of what was said last can be heard again.
const mostRepeated = 4096

// remember keeps the last whole lines that were sent to a person, without their bells.
func (g *game) remember(sent []byte) {
	if !g.dialect.forPeople {
		return
	}
	g.lately = append(g.lately, bytes.ReplaceAll(sent, []byte("\a"), nil)...)
	if over := len(g.lately) - mostRepeated; over > 0 {
		_, g.lately, _ = bytes.Cut(g.lately[over:], []byte("\n"))
	}
}

// repeat says again all that has been said since the command before it.
func (g *game) repeat(protocol.Command) error {
	g.said.Write(g.earlier)
	return nil
}

// trick tells the moves of the trick so far, or of the one just taken.
func (n *narrator) trick(*game, protocol.Command) error {
	switch v := n.table; {
	case v == nil:
		return lobby.ErrNoTable
	case v.Phase == table.Gathering:
		return table.ErrNotDealt
	case len(v.Round.Steps) == 0:
		n.say(message.New("text-table.no-pile"))
	}
	for _, step := range n.table.Round.LastTrick() {
		n.tell(n.printer.CastOf(n.table).Move(step))
	}
	return nil
}
