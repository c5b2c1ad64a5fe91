package server

import (
	"context"
	"strings"

	"president/server/internal/frontend"
)

// command is one thing that can follow the host on an ssh command line.
type command = frontend.Command[action]

// action is what a command does, and for whom.
type action struct {
	run       runFunc
	json      bool // a program reads its output, errors included
	forAdmins bool
}

type runFunc func(ctx context.Context, c *client, args []string) error

func forAnyone(run runFunc) action   { return action{run: run} }
func forPrograms(run runFunc) action { return action{run: run, json: true} }
func forAdmins(run runFunc) action   { return action{run: run, forAdmins: true} }

func gameCommands() frontend.Table[action] {
	all := frontend.Table[action]{Commands: []command{
		{Action: forAnyone(playFromLobby)},
		{Name: "join", Params: "CODE", About: "go straight to a table; the name of a standing table works as its code", Action: forAnyone(playFromTable((*frontend.Session).Join))},
		{Name: "watch", Params: "CODE", About: "watch a table", Action: forAnyone(playFromTable((*frontend.Session).Watch))},
		{Name: "learn", About: "take a first lesson, in about two minutes", Action: forAnyone(playLesson)},
		{Name: "text", About: "play in plain lines, as with a screen reader", Action: forAnyone(playText)},
		{Name: "json", About: "play in JSON Lines, for programs", Action: forPrograms(playJSON)},
		{Name: "who", Params: "[--json]", About: "list who is here", Action: forAnyone(showWho)},
		{Name: "top", Params: "[--json]", About: "list the best rated players", Action: forAnyone(showTop)},
		{Name: "history", Params: "[NAME...] [--json]", About: "show a player's figures and latest rounds; with --json, all their records", Action: forAnyone(showHistory)},
		{Name: "standings", Params: "NAME [--json]", About: "show the standings of a table, by its name or code", Action: forAnyone(showStandings)},
		{Name: "rules", Params: "[LINE...]", About: "explain this server's rules, or a line such as classic seats=6", Action: forAnyone(showRules)},
		{Name: "admin", Params: "[COMMAND...]", About: "run the server, if you are its host; admin help says how", Action: forAdmins(administer)},
		{Name: "help", About: "show this page", Action: forAnyone(showHelp)},
	}}
	var usages []string
	for _, cmd := range all.Commands {
		if cmd.Name != "" && !cmd.Action.forAdmins {
			usages = append(usages, all.Usage(cmd))
		}
	}
	all.Advice = "use " + strings.Join(usages, ", ") + ", or none to play"
	return all
}

// splitCommand reads a command line. No shell is involved: it is only words.
func splitCommand(line string) (name string, args []string) {
	words := strings.Fields(line)
	if len(words) == 0 {
		return "", nil
	}
	return words[0], words[1:]
}
