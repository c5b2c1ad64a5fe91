package lines

import (
	"president/server/protocol"
	"president/table"
)

func (g *game) remove(c protocol.Command) error {
	return g.confirm(g.player.Remove(c.Args), "You have removed "+c.Args)
}

func (g *game) mute(c protocol.Command) error {
	return g.confirm(g.player.Mute(c.Args, true), "You will not hear "+c.Args)
}

func (g *game) unmute(c protocol.Command) error {
	return g.confirm(g.player.Mute(c.Args, false), "You will hear "+c.Args+" again")
}

// confirm tells of a command that went well. Its sentence may hold what was typed.
func (g *game) confirm(err error, sentence string) error {
	if err == nil {
		g.catchUp()
		g.notify(table.Clean(sentence))
	}
	return err
}
