package lines

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"president/engine"
	"president/lobby"
	"president/server/protocol"
	"president/table"
)

// command is one thing that a player can type.
type command struct {
	verb   protocol.Verb
	params string // as the usage shows them; in brackets if they can be left out
	about  string
	cost   time.Duration // on top of lineCost
	run    func(*game, protocol.Command) error
}

// commands is in the order that help lists them.
func commands() []command {
	return []command{
		{"queue", "", "play at once, at the best table for you", heavyCost, plain((*lobby.Session).QuickPlay)},
		{"new", "[RULES] [bots=LEVEL] [private]", "set up a table", heavyCost, (*game).open},
		{"join", "CODE", "play at a table", heavyCost, withArgs((*lobby.Session).Join)},
		{"watch", "CODE", "watch a table", heavyCost, withArgs((*lobby.Session).Watch)},
		{"tables", "", "list the public tables", heavyCost, (*game).listTables},
		{"deal", "", "start without waiting for more players", 0, plain((*lobby.Session).Deal)},
		{protocol.Play, "CARDS", "play cards, as in play 9 9, play Q or play joker", 0, (*game).move},
		{protocol.Pass, "[@POSITION]", "play nothing this turn", 0, (*game).move},
		{protocol.Give, "CARDS", "give cards in the swap", 0, (*game).move},
		{"hint", "", "ask what the expert bot would do", heavyCost, (*game).hint},
		{"hand", "", "your cards", 0, recall(theHand)},
		{"table", "", "the players, the pile and whose turn it is", 0, recall(theTable)},
		{"waiting", "", "who is in the table's queue", 0, recall(theQueue)},
		{"rules", "[RULES]", "the rules in force, or those that you name", 0, (*game).explain},
		{"say", "TEXT", "chat with the table", 0, withArgs((*lobby.Session).Say)},
		{"mute", "NAME", "hide a player's chat from you", heavyCost, (*game).mute},
		{"unmute", "NAME", "show it again", heavyCost, (*game).unmute},
		{"remove", "NAME", "send someone away from a table that you set up", heavyCost, (*game).remove},
		{"resume", "", "take your seat back from the bot", 0, plain((*lobby.Session).Resume)},
		{"leave", "", "go back to the lobby", heavyCost, plain((*lobby.Session).Leave)},
		{"name", "NEW", "change the name that others see", heavyCost, (*game).rename},
		{"link", "[CODE]", "get a code for your other device, or enter one there, to be one player on both", heavyCost, (*game).link},
		{"help", "", "this list", 0, (*game).help},
		{"quit", "", "leave the table and disconnect", 0, (*game).quit},
	}
}

func findCommand(c protocol.Command) (command, error) {
	all := commands()
	i := slices.IndexFunc(all, func(cmd command) bool { return cmd.verb == c.Verb })
	if i < 0 {
		return command{}, fmt.Errorf("there is no command %.20q; help lists them", c.Verb)
	}
	cmd := all[i]
	if optional := strings.HasPrefix(cmd.params, "["); !optional && (c.Args == "") != (cmd.params == "") {
		return command{}, errors.New("usage: " + cmd.usage())
	}
	return cmd, nil
}

func (cmd command) usage() string { return strings.TrimSpace(string(cmd.verb) + " " + cmd.params) }

func plain(do func(*lobby.Session) error) func(*game, protocol.Command) error {
	return func(g *game, _ protocol.Command) error { return do(g.player) }
}

func withArgs(do func(*lobby.Session, string) error) func(*game, protocol.Command) error {
	return func(g *game, c protocol.Command) error { return do(g.player, c.Args) }
}

func recall(t topic) func(*game, protocol.Command) error {
	return func(g *game, _ protocol.Command) error {
		if g.view.Table == nil {
			return lobby.ErrNoTable
		}
		g.voice.recall(t)
		return nil
	}
}

func (g *game) open(c protocol.Command) (err error) {
	setup := g.view.Defaults
	var ruleLine []string
	for word := range strings.FieldsSeq(strings.ToLower(c.Args)) {
		switch level, isLevel := strings.CutPrefix(word, "bots="); {
		case isLevel:
			if err := setup.Bots.UnmarshalText([]byte(level)); err != nil {
				return err
			}
		case word == "private":
			setup.Private = true
		default:
			ruleLine = append(ruleLine, word)
		}
	}
	if len(ruleLine) > 0 {
		if setup.Rules, err = engine.ParseRules(strings.Join(ruleLine, " ")); err != nil {
			return err
		}
	}
	return g.player.Open(setup)
}

func (g *game) listTables(protocol.Command) error {
	if g.view.Table != nil {
		return errors.New("the list of tables is in the lobby; leave this table first")
	}
	g.player.FollowTables()
	g.catchUp()
	g.voice.tables(g.view.Tables)
	return nil
}

func (g *game) move(c protocol.Command) error {
	if g.view.Table == nil {
		return lobby.ErrNoTable
	}
	cards, err := c.Cards(g.view.Table.Round.Hand)
	switch {
	case err != nil:
		return g.fumble(c, err)
	case c.Verb == protocol.Give:
		return g.player.Give(cards)
	}
	return g.player.Play(cards, c.At)
}

// fumble refuses a move whose cards cannot be made out, with the first cause that the
// table would give. It is still a try at moving, so it resumes the player (7.2).
func (g *game) fumble(c protocol.Command, why error) error {
	if err := g.player.Resume(); err != nil {
		return err
	}
	switch v := g.view.Table; {
	case v == nil || !errors.Is(why, engine.ErrNotHeld):
	case v.Phase == table.Gathering:
		return table.ErrNotDealt
	case c.Verb == protocol.Play && c.At != table.AnyPosition && c.At != v.Position:
		return table.ErrMovedOn
	case v.Phase == table.Between:
		return engine.ErrRoundOver
	}
	return why
}

func (g *game) hint(protocol.Command) error {
	advice, err := g.player.Hint()
	if err == nil {
		g.voice.hint(advice)
	}
	return err
}

func (g *game) explain(c protocol.Command) error {
	inForce := g.view.Defaults.Rules
	if g.view.Table != nil {
		inForce = g.view.Table.Rules
	}
	page, err := RulesPage(c.Args, inForce)
	if err == nil {
		g.voice.help(page)
	}
	return err
}

func (g *game) help(protocol.Command) error {
	g.voice.help(HelpPage())
	return nil
}

func (g *game) quit(protocol.Command) error {
	g.over = true
	if err := g.player.Leave(); !errors.Is(err, lobby.ErrNoTable) {
		return err
	}
	return nil
}
