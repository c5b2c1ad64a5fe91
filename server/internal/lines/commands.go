package lines

import (
	"errors"

	"president/engine"
	"president/engine/message"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/protocol"
	"president/table"
)

// action carries out a line.
type action func(*game, protocol.Command) error

func commands() frontend.Table[action] {
	return frontend.Table[action]{FreeText: true, Advice: message.New("input.line-advice"), Commands: []frontend.Command[action]{
		{Name: "queue", About: message.New("line-command.queue"), Action: do(lobby.QuickPlay{})},
		{Name: "learn", About: message.New("line-command.learn"), Cost: frontend.HeavyCost, Action: do(lobby.Learn{})},
		{Name: "daily", About: message.New("line-command.daily"), Action: (*game).daily},
		{Name: "new", Params: "[WORDS]", About: message.New("line-command.new"), Action: (*game).open},
		{Name: "tournament", Params: "[WORDS]", About: message.New("line-command.tournament"), Action: (*game).openTournament},
		{Name: "join", Params: "CODE", About: message.New("line-command.join"), Action: withArgs(func(typed string) lobby.Command { return lobby.Join{Table: typed} })},
		{Name: "watch", Params: "CODE", About: message.New("line-command.watch"), Action: withArgs(func(typed string) lobby.Command { return lobby.Watch{Table: typed} })},
		{Name: "tables", About: message.New("line-command.tables"), Cost: frontend.HeavyCost, Action: (*game).listTables},
		{Name: "who", About: message.New("line-command.who"), Action: (*game).who},
		{Name: "invite", About: message.New("line-command.invite"), Action: (*game).invite},
		{Name: "deal", About: message.New("line-command.deal"), Action: act(table.Deal{})},
		{Name: "play", Params: "CARDS [with CARDS]", About: message.New("line-command.play"), Action: (*game).move},
		{Name: "pass", Params: "[@POSITION]", About: message.New("line-command.pass"), Action: (*game).move},
		{Name: "yield", Params: "[off]", About: message.New("line-command.yield"), Action: (*game).yield},
		{Name: "autopass", Params: "on|off", About: message.New("line-command.autopass"), Action: (*game).autoPass},
		{Name: "skip", About: message.New("line-command.skip"), Action: act(table.Skip{})},
		{Name: "give", Params: "CARDS", About: message.New("line-command.give"), Action: (*game).move},
		{Name: "hint", About: message.New("line-command.hint"), Action: (*game).hint},
		{Name: "hand", About: message.New("line-command.hand"), Action: recall(theHand)},
		{Name: "table", About: message.New("line-command.table"), Action: recall(theTable)},
		{Name: "waiting", About: message.New("line-command.waiting"), Action: recall(theQueue)},
		{Name: "standings", Params: "[NAME]", About: message.New("line-command.standings"), Action: (*game).standings},
		{Name: "evenings", Params: "[NAME]", About: message.New("line-command.evenings"), Action: (*game).evenings},
		{Name: "ready", About: message.New("line-command.ready"), Action: (*game).ready},
		{Name: "harder", About: message.New("line-command.harder"), Action: act(table.Challenge{})},
		{Name: "rules", Params: "[RULES]", About: message.New("line-command.rules"), Action: (*game).explain},
		{Name: "say", Params: "TEXT", About: message.New("line-command.say"), Action: withArgs(func(typed string) lobby.Command { return lobby.Say{Text: typed} })},
		{Name: "mute", Params: "NAME", About: message.New("line-command.mute"), Action: (*game).mute},
		{Name: "unmute", Params: "NAME", About: message.New("line-command.unmute"), Action: (*game).unmute},
		{Name: "remove", Params: "NAME", About: message.New("line-command.remove"), Action: (*game).remove},
		{Name: "admit", Params: "NAME", About: message.New("line-command.admit"), Action: withArgs(func(typed string) lobby.Command { return lobby.Admit{Name: typed} })},
		{Name: "host", Params: "NAME", About: message.New("line-command.host"), Action: (*game).makeHost},
		{Name: "finish", Params: "[off]", About: message.New("line-command.finish"), Action: (*game).finish},
		{Name: "set", Params: "WORDS", About: message.New("line-command.set"), Action: withArgs(func(typed string) lobby.Command { return lobby.Amend{Words: typed} })},
		{Name: "keep", Params: "NAME", About: message.New("line-command.keep"), Action: withArgs(func(typed string) lobby.Command { return lobby.Keep{Name: typed} })},
		{Name: "unkeep", Params: "[NAME]", About: message.New("line-command.unkeep"), Action: (*game).unkeep},
		{Name: "pause", About: message.New("line-command.pause"), Action: act(table.Pause{})},
		{Name: "unpause", About: message.New("line-command.unpause"), Action: act(table.Unpause{})},
		{Name: "sitout", About: message.New("line-command.sitout"), Action: (*game).sitOut},
		{Name: "resume", About: message.New("line-command.resume"), Action: (*game).resume},
		{Name: "leave", Params: "[after]", About: message.New("line-command.leave"), Action: (*game).leave},
		{Name: "name", Params: "NEW", About: message.New("line-command.name"), Action: (*game).rename},
		{Name: "link", Params: "[CODE]", About: message.New("line-command.link"), Action: (*game).link},
		{Name: "devices", About: message.New("line-command.devices"), Action: (*game).devices},
		{Name: "unlink", Params: "NUMBER", About: message.New("line-command.unlink"), Action: (*game).unlink},
		{Name: "help", Params: "[all]", About: message.New("line-command.help"), Action: (*game).help},
		{Name: "quit", About: message.New("line-command.quit"), Action: (*game).quit},
	}}
}

func do(c lobby.Command) action {
	return func(g *game, _ protocol.Command) error { return g.player.Do(c) }
}

func act(a table.Action) action {
	return func(g *game, _ protocol.Command) error { return g.player.Act(a) }
}

// withArgs is a command that is made from the rest of the line.
func withArgs(command func(typed string) lobby.Command) action {
	return func(g *game, c protocol.Command) error { return g.player.Do(command(c.Args)) }
}

func recall(t topic) action {
	return func(g *game, _ protocol.Command) error {
		if inLobby(&g.view) {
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
	return g.player.Do(lobby.SetUp{Setup: setup})
}

func (g *game) listTables(protocol.Command) error {
	if !inLobby(&g.view) {
		return message.New("input.tables-in-lobby")
	}
	_ = g.player.Do(lobby.FollowTables{}) // fails only once the session has ended
	g.catchUp()
	g.voice.tables(&g.view)
	return nil
}

func (g *game) move(c protocol.Command) error {
	if g.view.Table == nil {
		return lobby.ErrNoTable
	}
	cards, with, err := c.Move(g.view.Table.Round)
	switch {
	case err != nil:
		return g.rejectMove(c, err)
	case g.meantForTry():
		return g.rejectMove(c, errTryOver)
	case g.late.catches(c, g.view.Table):
		return g.rejectMove(c, errLate)
	case c.Verb == protocol.Give:
		err = g.player.Act(table.Give{Cards: cards})
	default:
		err = g.player.Act(table.Play{Cards: cards, With: with, At: c.At})
	}
	if err == nil {
		g.voice.moved()
	}
	return err
}

// rejectMove refuses a move whose cards cannot be made out, with the first cause that the
// table would give. It is still a try at moving, so it resumes the player (7.2).
func (g *game) rejectMove(c protocol.Command, why error) error {
	if err := g.player.Act(table.Attend{}); err != nil {
		return err
	}
	switch v := g.view.Table; {
	case v != nil && v.PausedBy != "":
		return table.ErrPaused
	case v == nil || !errors.Is(why, protocol.ErrNotHeld):
	case v.Phase == table.Gathering:
		return table.ErrNotDealt
	case c.Verb == protocol.Play && c.At != table.AnyPosition && c.At != v.Position:
		return table.ErrMovedOn
	case v.Phase == table.Between:
		return engine.ErrRoundOver
	}
	return why
}

func (g *game) hint(c protocol.Command) error {
	if v := g.view.Table; v != nil && g.asksFirst(c, v.HintCosts && (v.Round.Give > 0 || len(v.Round.Legal) > 0), message.New("text-turn.ask-hint")) {
		return nil
	}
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
	} else if t := g.view.Tournament; t != nil {
		inForce = t.Format.MatchSetup().Rules
	}
	page, err := RulesPage(g.dialect.printer, c.Args, inForce)
	if err == nil {
		g.voice.help(page)
	}
	return err
}

func (g *game) quit(c protocol.Command) error {
	if g.asksBeforeLeaving(c) {
		return nil
	}
	g.over = true
	if err := g.player.Do(lobby.Leave{All: true}); !errors.Is(err, lobby.ErrNoTable) {
		return err
	}
	return nil
}
