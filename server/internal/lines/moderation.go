package lines

import (
	"president/engine/message"
	"president/lobby"
	"president/server/protocol"
	"president/table"
)

func (g *game) remove(c protocol.Command) error {
	return g.confirm(g.player.Do(lobby.Remove{Name: c.Args}), named("confirmed.removed", c.Args))
}

func (g *game) mute(c protocol.Command) error {
	return g.confirm(g.player.Do(lobby.Mute{Name: c.Args, Muted: true}), named("confirmed.muted", c.Args))
}

func (g *game) unmute(c protocol.Command) error {
	return g.confirm(g.player.Do(lobby.Mute{Name: c.Args}), named("confirmed.unmuted", c.Args))
}

// confirm tells of a command that went well.
func (g *game) confirm(err error, m message.Message) error {
	if err == nil {
		g.catchUp()
		g.notify(m)
	}
	return err
}

// named fills {name} with a name that may be as it was typed.
func named(key message.Key, name string) message.Message {
	return message.New(key).Text("name", table.Clean(name))
}
