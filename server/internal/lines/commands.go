package lines

import (
	"errors"

	"president/engine"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/protocol"
	"president/table"
)

// action carries out a line.
type action func(*game, protocol.Command) error

func commands() frontend.Table[action] {
	return frontend.Table[action]{FreeText: true, Advice: "help lists them", Commands: []frontend.Command[action]{
		{Name: "queue", About: "play at once, at the best table for you", Action: plain((*frontend.Session).QuickPlay)},
		{Name: "learn", About: "take a first lesson, in about two minutes", Cost: frontend.HeavyCost, Action: plain((*frontend.Session).Learn)},
		{Name: "new", Params: "[WORDS]", About: "set up a table, with any of: a rule line, bots=LEVEL, private, turn=45s or turn=off, " +
			"pace=slow or pace=fast, unrated, hosted, ranks=Boss,Deputy,Clerk,Intern", Action: (*game).open},
		{Name: "join", Params: "CODE", About: "play at a table; the name of a standing table works as its code", Action: withArgs((*frontend.Session).Join)},
		{Name: "watch", Params: "CODE", About: "watch a table", Action: withArgs((*frontend.Session).Watch)},
		{Name: "tables", About: "list the public tables, and your standing tables", Cost: frontend.HeavyCost, Action: (*game).listTables},
		{Name: "who", About: "who is on this server", Action: (*game).who},
		{Name: "invite", About: "the command that brings a friend to your table", Action: (*game).invite},
		{Name: "deal", About: "start without waiting for more players, or start a hosted table's next game", Action: plain((*frontend.Session).Deal)},
		{Name: "play", Params: "CARDS", About: "play cards, as in play 9 9, play Q, play joker or play 5H 6H 7H", Action: (*game).move},
		{Name: "pass", Params: "[@POSITION]", About: "play nothing this turn", Action: (*game).move},
		{Name: "yield", Params: "[off]", About: "pass for the rest of this trick, or call that off", Action: (*game).yield},
		{Name: "autopass", Params: "on|off", About: "pass by itself when you can play nothing", Action: (*game).autoPass},
		{Name: "skip", About: "alone with bots and out of cards, go straight to the next deal", Action: plain((*frontend.Session).Skip)},
		{Name: "give", Params: "CARDS", About: "give cards in the swap", Action: (*game).move},
		{Name: "hint", About: "ask what the expert bot would do; at a rated table the others are told, " +
			"and that round cannot raise your rating", Action: (*game).hint},
		{Name: "hand", About: "your cards", Action: recall(theHand)},
		{Name: "table", About: "the players, the pile and whose turn it is", Action: recall(theTable)},
		{Name: "waiting", About: "who is in the table's queue", Action: recall(theQueue)},
		{Name: "standings", Params: "[NAME]", About: "the points at your table, or at the one that you name", Action: (*game).standings},
		{Name: "ready", About: "say that you have seen the results", Action: (*game).ready},
		{Name: "rules", Params: "[RULES]", About: "the rules in force, or those that you name", Action: (*game).explain},
		{Name: "say", Params: "TEXT", About: "chat with the table", Action: withArgs((*frontend.Session).Say)},
		{Name: "mute", Params: "NAME", About: "hide a player's chat from you", Action: (*game).mute},
		{Name: "unmute", Params: "NAME", About: "show it again", Action: (*game).unmute},
		{Name: "remove", Params: "NAME", About: "send someone away from a table that you host", Action: (*game).remove},
		{Name: "set", Params: "WORDS", About: "change a table that you host, with the words of new, or public, rated or unhosted", Action: withArgs((*frontend.Session).Set)},
		{Name: "keep", Params: "NAME", About: "keep a table that you host, with its standings, for another day", Action: withArgs((*frontend.Session).Keep)},
		{Name: "unkeep", Params: "[NAME]", About: "end a standing table that you keep", Action: (*game).unkeep},
		{Name: "pause", About: "stop the table", Action: plain((*frontend.Session).Pause)},
		{Name: "unpause", About: "let it go on", Action: plain((*frontend.Session).Unpause)},
		{Name: "sitout", About: "give up your seat at the next deal, and keep your points", Action: (*game).sitOut},
		{Name: "resume", About: "take your seat back from the bot, or play again after sitout", Action: (*game).resume},
		{Name: "leave", Params: "[after]", About: "go back to the lobby; leave after waits for the round's end, with no forfeit", Action: (*game).leave},
		{Name: "name", Params: "NEW", About: "change the name that others see", Action: (*game).rename},
		{Name: "link", Params: "[CODE]", About: "get a code here, and enter it on your new device, to be one player on both", Action: (*game).link},
		{Name: "devices", About: "list the keys that play as you", Action: (*game).devices},
		{Name: "unlink", Params: "NUMBER", About: "stop one of those from playing as you", Action: (*game).unlink},
		{Name: "help", About: "this list", Action: (*game).help},
		{Name: "quit", About: "leave the table and disconnect", Action: (*game).quit},
	}}
}

func plain(do func(*frontend.Session) error) action {
	return func(g *game, _ protocol.Command) error { return do(g.player) }
}

func withArgs(do func(*frontend.Session, string) error) action {
	return func(g *game, c protocol.Command) error { return do(g.player, c.Args) }
}

func recall(t topic) action {
	return func(g *game, _ protocol.Command) error {
		if g.view.Table == nil {
			return lobby.ErrNoTable
		}
		g.voice.recall(t)
		return nil
	}
}

func (g *game) open(c protocol.Command) error {
	setup, err := table.ParseSetup(c.Args, g.view.Defaults)
	if err != nil {
		return err
	}
	return g.player.Open(setup)
}

func (g *game) listTables(protocol.Command) error {
	if g.view.Table != nil {
		return errors.New("the list of tables is in the lobby; leave this table first")
	}
	g.player.FollowTables()
	g.catchUp()
	g.voice.tables(g.view.Tables, g.view.Standing)
	return nil
}

func (g *game) move(c protocol.Command) error {
	if g.view.Table == nil {
		return lobby.ErrNoTable
	}
	cards, err := c.Choose(g.view.Table.Round)
	switch {
	case err != nil:
		return g.rejectMove(c, err)
	case g.meantForTry():
		return g.rejectMove(c, errTryOver)
	case g.late.catches(c, g.view.Table):
		return g.rejectMove(c, errLate)
	case c.Verb == protocol.Give:
		err = g.player.Give(cards)
	default:
		err = g.player.Play(cards, c.At)
	}
	if err == nil {
		g.voice.moved()
	}
	return err
}

// rejectMove refuses a move whose cards cannot be made out, with the first cause that the
// table would give. It is still a try at moving, so it resumes the player (7.2).
func (g *game) rejectMove(c protocol.Command, why error) error {
	if err := g.player.Attend(); err != nil {
		return err
	}
	switch v := g.view.Table; {
	case v != nil && v.PausedBy != "":
		return table.ErrPaused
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
		g.catchUp() // what the hint costs is told before it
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
	g.voice.help(g.dialect.help)
	return nil
}

func (g *game) quit(protocol.Command) error {
	g.over = true
	if err := g.player.Leave(); !errors.Is(err, lobby.ErrNoTable) {
		return err
	}
	return nil
}
