package lines

import (
	"strings"

	"president/engine"
	"president/engine/message"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/protocol"
	"president/table"
)

// help lists a person the commands that matter now, and anyone else all of them.
func (g *game) help(c protocol.Command) error {
	switch {
	case c.Args != "" && !strings.EqualFold(c.Args, "all"):
		return frontend.Usage("help [all]")
	case c.Args != "" || !g.dialect.forPeople:
		g.voice.help(g.dialect.help)
		return nil
	}
	p, some := g.dialect.printer, g.dialect.commands
	some.Commands = nil
	for _, name := range usefulAt(&g.view) {
		command, err := g.dialect.commands.Find(name)
		if err != nil {
			return err
		}
		some.Commands = append(some.Commands, command)
	}
	g.voice.help(some.Help(p) + "\n" + p.Text(message.New("text-help.more")))
	return nil
}

// usefulAt is the names of about a dozen commands for someone at a table, or in the lobby.
func usefulAt(view *lobby.View) []string {
	switch v, t := view.Table, view.Tournament; {
	case v == nil && t != nil && t.Hosting:
		return strings.Fields("deal ready invite standings watch pause sitout host remove finish say leave")
	case v == nil && t != nil:
		return strings.Fields("ready invite standings table watch rules sitout resume say repeat leave")
	case v == nil:
		return strings.Fields("queue daily learn new join tables who review today name language quit")
	case view.Daily != nil && v.Phase == table.Between:
		return strings.Fields("ready today repeat leave")
	case view.Daily != nil:
		return strings.Fields("play pass give hand trick table counter rules repeat leave")
	case v.Phase == table.Gathering && v.Hosting:
		return strings.Fields("deal invite set keep host remove table rules say repeat leave")
	case v.Phase == table.Gathering || v.You == engine.NoSeat:
		return strings.Fields("deal learn invite table waiting standings rules say resume repeat leave")
	case v.Phase == table.Between:
		return strings.Fields("ready deal standings review again finish sitout say pause repeat leave")
	case v.Phase == table.Swapping:
		return strings.Fields("give hand hint table rules say pause repeat leave")
	}
	return strings.Fields("play pass hand trick table counter hint rules say pause repeat leave")
}
