package lines

import (
	"errors"

	"president/lobby"
	"president/server/protocol"
)

func (g *game) rename(c protocol.Command) error {
	if err := g.player.Rename(c.Args); err != nil {
		return err
	}
	g.catchUp()
	g.notify("Your name is " + g.view.Name)
	return nil
}

// link gives out a code, or takes one from another device.
func (g *game) link(c protocol.Command) error {
	if g.player.Venue.Solo {
		return errors.New("no other device can reach this game: to host one, run president serve")
	}
	if c.Args == "" {
		code, err := g.player.LinkCode()
		if err == nil {
			g.voice.linkCode(code, lobby.LinkTime)
		}
		return err
	}
	if err := g.player.Link(c.Args); err != nil {
		return err
	}
	g.catchUp()
	g.notify("This key now plays as " + g.view.Name)
	return nil
}
