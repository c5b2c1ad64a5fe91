package lines

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"president/lobby"
	"president/server/internal/frontend"
	"president/server/protocol"
	"president/table"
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
	code, yes := frontend.CutFlag(strings.Fields(c.Args), "yes")
	err := g.player.Link(strings.Join(code, ""), yes)
	if errors.Is(err, lobby.ErrLastKey) {
		return fmt.Errorf("%w; to give them up, type link %s yes", err, table.Clean(strings.Join(code, "")))
	} else if err != nil {
		return err
	}
	g.catchUp()
	g.notify("This key now plays as " + g.view.Name)
	return nil
}

func (g *game) devices(protocol.Command) error {
	all, err := g.player.Devices()
	if err == nil {
		g.voice.devices(all)
	}
	return err
}

// unlink takes a device's number in the list, or its key.
func (g *game) unlink(c protocol.Command) error {
	all, err := g.player.Devices()
	if err != nil {
		return err
	}
	number, err := strconv.Atoi(c.Args)
	if err != nil {
		number = 1 + slices.IndexFunc(all, func(d lobby.Device) bool { return d.Key == c.Args })
	}
	if number < 1 || number > len(all) {
		return lobby.ErrNoSuchDevice
	}
	return g.confirm(g.player.Unlink(all[number-1]), "That device no longer plays as you")
}

func (n *narrator) devices(all []lobby.Device) {
	for i, d := range all {
		if d.Current {
			n.say("%d. This device: user name %s, key %s", i+1, d.User, d.Key)
		} else {
			n.say("%d. User name %s, key %s", i+1, d.User, d.Key)
		}
	}
}
