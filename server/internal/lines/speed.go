package lines

import (
	"strings"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/protocol"
	"president/table"
)

func (g *game) autoPass(c protocol.Command) error {
	word := strings.ToLower(c.Args)
	if word != "on" && word != "off" {
		return frontend.Usage("autopass on|off")
	}
	return g.confirm(g.player.Do(lobby.AutoPass{On: word == "on"}), message.New("confirmed.autopass").If(word == "on", "on"))
}

func (g *game) yield(c protocol.Command) error {
	switch word := strings.ToLower(c.Args); {
	case word != "" && word != "off":
		return frontend.Usage("yield [off]")
	case g.view.Table == nil:
		return lobby.ErrNoTable
	case word == "off":
		return g.confirm(g.player.Act(table.PassTrick{Undo: true}), message.New("confirmed.play-on"))
	}
	if err := g.player.Act(table.PassTrick{At: g.view.Table.Position}); err != nil {
		return err
	}
	if g.catchUp(); g.view.Table != nil && g.view.Table.PassesTrick { // else this pass has ended the trick
		g.notify(message.New("asking.passing-trick"))
	}
	return nil
}
