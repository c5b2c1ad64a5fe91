package lines

import (
	"slices"
	"strings"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/pages"
	"president/server/protocol"
)

// textCommands is every command of the text mode: those of JSON, and more for a person.
func textCommands(n *narrator) frontend.Table[action] {
	all := commands()
	help := slices.IndexFunc(all.Commands, func(c frontend.Command[action]) bool { return c.Name == "help" })
	all.Commands = slices.Insert(all.Commands, help, []frontend.Command[action]{
		{Name: "trick", About: message.New("line-command.trick"), Action: n.trick},
		{Name: "repeat", About: message.New("line-command.repeat"), Action: (*game).repeat},
		{Name: "counter", About: message.New("line-command.counter"), Action: n.counter},
		{Name: "review", About: message.New("line-command.review"), Action: n.review},
		{Name: "again", Params: "[MOVE|swap|round] [N]", About: message.New("line-command.again"), Action: (*game).again},
		{Name: "today", About: message.New("line-command.today"), Action: today},
		{Name: "compare", Params: "[NAME]", About: message.New("line-command.compare"), Action: n.compare},
		{Name: "history", Params: "[NAME]", About: message.New("line-command.history"), Action: history},
		{Name: "tournaments", About: message.New("line-command.tournaments"), Action: n.pastTournaments},
		{Name: "top", About: message.New("line-command.top"), Action: top},
		{Name: "language", Params: "[CODE]", About: message.New("line-command.language"), Action: n.language},
		{Name: "brief", Params: "[on|off]", About: message.New("line-command.brief"), Action: brief},
		{Name: "bell", Params: "[on|off]", About: message.New("line-command.bell"), Action: bell},
		{Name: "coach", Params: "[on|off|auto]", About: message.New("line-command.coach"), Action: (*game).setCoach},
	}...)
	return all
}

func history(g *game, c protocol.Command) error {
	return pages.History(g.ctx, &g.said, g.dialect.printer, g.player.Reader(), c.Args, pages.Text)
}

func top(g *game, _ protocol.Command) error {
	return pages.Top(&g.said, g.dialect.printer, g.player.Reader(), pages.Text)
}

func brief(g *game, c protocol.Command) error {
	return g.choose(c, "confirmed.brief", g.view.Choices.Brief, func(choices *lobby.Choices, on bool) { choices.Brief = on })
}

func bell(g *game, c protocol.Command) error {
	return g.choose(c, "confirmed.bell", !g.view.Choices.Silent, func(choices *lobby.Choices, on bool) { choices.Silent = !on })
}

// choose sets one of the player's choices, or without a word switches it.
func (g *game) choose(c protocol.Command, key message.Key, was bool, set func(*lobby.Choices, bool)) error {
	word := strings.ToLower(c.Args)
	switch {
	case word == "on", word == "off":
	case word != "":
		return frontend.Usage(string(c.Verb) + " [on|off]")
	case was:
		word = "off"
	default:
		word = "on"
	}
	choices := g.view.Choices
	set(&choices, word == "on")
	_ = g.player.Do(lobby.Choose{Choices: choices}) // fails only once the session has ended
	g.notify(message.New(key).If(word == "on", "on"))
	return nil
}
