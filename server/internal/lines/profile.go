package lines

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/protocol"
	"president/table"
)

func (g *game) rename(c protocol.Command) error {
	if err := g.player.Do(lobby.Rename{Name: c.Args}); err != nil {
		return err
	}
	g.catchUp()
	g.notify(named("confirmed.renamed", g.view.Name))
	return nil
}

// link gives out a code, or takes one from another device.
func (g *game) link(c protocol.Command) error {
	if g.player.Venue.Solo {
		return message.New("input.solo-link")
	}
	if c.Args == "" {
		code, err := g.player.LinkCode()
		if err == nil {
			g.voice.linkCode(code, lobby.LinkTime)
		}
		return err
	}
	code, yes := frontend.CutFlag(strings.Fields(c.Args), "yes")
	err := g.player.Do(lobby.Link{Code: strings.Join(code, ""), Abandon: yes})
	if why, ok := errors.AsType[message.Message](err); ok && why.Is(lobby.ErrLastKey) {
		m := message.New("input.last-key").With("why", why)
		return m.Text("code", table.Clean(strings.Join(code, "")))
	} else if err != nil {
		return err
	}
	g.catchUp()
	g.notify(named("confirmed.linked", g.view.Name))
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
	return g.confirm(g.player.Do(lobby.Unlink{Device: all[number-1]}), message.New("confirmed.unlinked"))
}

func (n *narrator) devices(all []lobby.Device) {
	for i, d := range all {
		m := message.New("text-lobby.device").If(d.Current, "current")
		n.say(m.Int("number", i+1).Text("user", d.User).Text("key", d.Key))
	}
}
