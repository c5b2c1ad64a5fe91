package lines

import (
	"cmp"
	"strings"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/protocol"
	"president/table"
)

func (g *game) sitOut(protocol.Command) error { return g.answer(g.player.SitOut()) }
func (g *game) resume(protocol.Command) error { return g.answer(g.player.Resume()) }

func (g *game) leave(c protocol.Command) error {
	switch strings.ToLower(c.Args) {
	case "":
		return g.leaveNow()
	case "after":
		return g.answer(g.player.LeaveAfter())
	}
	return frontend.Usage("leave [after]")
}

// answer follows a command that the table announces only if it changes something.
func (g *game) answer(err error) error {
	if err != nil {
		return err
	}
	before := g.said.Len()
	if g.catchUp(); g.said.Len() == before && g.view.Table != nil {
		g.voice.unchanged()
	}
	return nil
}

// ready answers before it catches up, as the next deal may follow at once.
func (g *game) ready(protocol.Command) error {
	err := g.player.Ready()
	if err == nil {
		g.notify(message.New("confirmed.ready"))
	}
	return err
}

func (g *game) unkeep(c protocol.Command) error {
	if at := g.view.Table; at != nil && strings.EqualFold(cmp.Or(c.Args, string(at.Name)), string(at.Name)) {
		return g.player.Unkeep(c.Args) // the table announces it
	}
	return g.confirm(g.player.Unkeep(c.Args), named("confirmed.unkept", c.Args))
}

func (g *game) standings(c protocol.Command) error {
	var all []table.Standing
	var err error
	if c.Args == "" {
		g.player.Pacer.Charge(frontend.HeavyCost)
		all, err = g.player.Standings()
	} else {
		all, err = g.player.Reader().Standings(c.Args)
	}
	if err == nil {
		g.voice.standings(all)
	}
	return err
}

func (g *game) invite(protocol.Command) error {
	if g.view.Table == nil {
		return lobby.ErrNoTable
	}
	if g.view.Table.Guide != nil {
		return table.ErrPractice
	}
	g.voice.invitation()
	return nil
}

func (g *game) who(protocol.Command) error {
	g.voice.who(g.player.Reader().Who())
	return nil
}
