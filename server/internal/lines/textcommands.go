package lines

import (
	"fmt"
	"slices"
	"strings"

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
		{Name: "counter", About: "text only: the cards that you have not seen yet", Action: n.counter},
		{Name: "review", About: "text only: what the expert would have done otherwise in your last round, and each accuracy", Action: n.review},
		{Name: "again", Params: "[MOVE|swap]", About: "text only: play on against bots from that point of your last round, unrated", Action: (*game).again},
		{Name: "history", Params: "[NAME]", About: "text only: your latest rounds, or another player's", Action: history},
		{Name: "top", About: "text only: the best players", Action: top},
		{Name: "brief", Params: "[on|off]", About: "text only: say it all in fewer words", Action: brief},
		{Name: "bell", Params: "[on|off]", About: "text only: ring when your turn comes", Action: bell},
		{Name: "coach", Params: "[on|off|auto]", About: "text only: a line on each rule as it first acts; auto is for rules new to you", Action: (*game).setCoach},
	}...)
	return all
}

func history(g *game, c protocol.Command) error {
	return pages.History(g.ctx, &g.said, g.player.Reader(), c.Args, pages.Text)
}

func top(g *game, _ protocol.Command) error { return pages.Top(&g.said, g.player.Reader(), pages.Text) }

func brief(g *game, c protocol.Command) error {
	return g.choose(c, "The brief style", g.view.Choices.Brief, func(choices *lobby.Choices, on bool) { choices.Brief = on })
}

func bell(g *game, c protocol.Command) error {
	return g.choose(c, "The bell", !g.view.Choices.Silent, func(choices *lobby.Choices, on bool) { choices.Silent = !on })
}

// choose sets one of the player's choices, or without a word switches it.
func (g *game) choose(c protocol.Command, name string, was bool, set func(*lobby.Choices, bool)) error {
	word := strings.ToLower(c.Args)
	switch {
	case word == "on", word == "off":
	case word != "":
		return frontend.UsageError(fmt.Sprintf("usage: %s [on|off]", c.Verb))
	case was:
		word = "off"
	default:
		word = "on"
	}
	choices := g.view.Choices
	set(&choices, word == "on")
	g.player.SetChoices(choices)
	g.notify(name + " is " + word)
	return nil
}
