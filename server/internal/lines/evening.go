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

func (g *game) sitOut(protocol.Command) error { return g.answer(g.player.Act(table.SitOut{})) }
func (g *game) resume(protocol.Command) error { return g.answer(g.player.Act(table.Resume{})) }

func (g *game) leave(c protocol.Command) error {
	switch strings.ToLower(c.Args) {
	case "":
		return g.leaveNow(c)
	case "after":
		return g.answer(g.player.Act(table.LeaveAfter{}))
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
	err := g.player.Act(table.Ready{})
	if err == nil {
		g.notify(message.New("confirmed.ready"))
	}
	return err
}

func (g *game) unkeep(c protocol.Command) error {
	if at := g.view.Table; at != nil && strings.EqualFold(cmp.Or(c.Args, string(at.Name)), string(at.Name)) {
		return g.player.Do(lobby.Unkeep{Name: c.Args}) // the table announces it
	}
	return g.confirm(g.player.Do(lobby.Unkeep{Name: c.Args}), named("confirmed.unkept", c.Args))
}

func (g *game) standings(c protocol.Command) error {
	standings, err := g.player.Reader().Standings(c.Args)
	if err == nil {
		g.voice.standings(standings)
	}
	return err
}

func (g *game) evenings(c protocol.Command) error {
	standings, err := g.player.Reader().Standings(c.Args)
	if err == nil {
		g.voice.evenings(standings.Evenings)
	}
	return err
}

func (g *game) makeHost(c protocol.Command) error { return g.player.Act(table.MakeHost{Name: c.Args}) }

func (g *game) finish(c protocol.Command) error {
	if c.Args != "" && !strings.EqualFold(c.Args, "off") {
		return frontend.Usage("finish [off]")
	}
	return g.player.Act(table.Finish{Undo: c.Args != ""})
}

func (g *game) invite(protocol.Command) error {
	if inLobby(&g.view) {
		return lobby.ErrNoTable
	}
	if g.view.Table != nil && g.view.Table.Guide != nil {
		return table.ErrPractice
	}
	g.voice.invitation()
	return nil
}

func (g *game) who(protocol.Command) error {
	g.voice.who(g.player.Reader().Who())
	return nil
}
