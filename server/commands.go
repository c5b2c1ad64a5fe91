package server

import (
	"context"
	"strings"

	"president/engine/message"
	"president/engine/spelling"
	"president/lobby"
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
		{Name: "join", Params: "CODE", About: message.New("ssh-command.join"), Action: forAnyone(playFromTable(func(code string) lobby.Command { return lobby.Join{Table: code} }))},
		{Name: "watch", Params: "CODE", About: message.New("ssh-command.watch"), Action: forAnyone(playFromTable(func(code string) lobby.Command { return lobby.Watch{Table: code} }))},
		{Name: "learn", About: message.New("ssh-command.learn"), Action: forAnyone(playLesson)},
		{Name: "daily", About: message.New("ssh-command.daily"), Action: forAnyone(playDaily)},
		{Name: "text", About: message.New("ssh-command.text"), Action: forAnyone(playText)},
		{Name: "json", About: message.New("ssh-command.json"), Action: forPrograms(playJSON)},
		{Name: "who", Params: "[--json]", About: message.New("ssh-command.who"), Action: forAnyone(showWho)},
		{Name: "top", Params: "[--json]", About: message.New("ssh-command.top"), Action: forAnyone(showTop)},
		{Name: "today", Params: "[--json]", About: message.New("ssh-command.today"), Action: forAnyone(showToday)},
		{Name: "history", Params: "[NAME...] [--json]", About: message.New("ssh-command.history"), Action: forAnyone(showHistory)},
		{Name: "standings", Params: "NAME [--json]", About: message.New("ssh-command.standings"), Action: forAnyone(showStandings)},
		{Name: "evenings", Params: "NAME [--json]", About: message.New("ssh-command.evenings"), Action: forAnyone(showEvenings)},
		{Name: "rules", Params: "[LINE...]", About: message.New("ssh-command.rules"), Action: forAnyone(showRules)},
		{Name: "admin", Params: "[COMMAND...]", About: message.New("ssh-command.admin"), Action: forAdmins(administer)},
		{Name: "help", About: message.New("ssh-command.help"), Action: forAnyone(showHelp)},
	}}
	var usages []string
	for _, cmd := range all.Commands {
		if cmd.Name != "" && !cmd.Action.forAdmins {
			usages = append(usages, all.Usage(cmd))
		}
	}
	all.Advice = message.New("input.ssh-advice").With("commands", message.Commas(message.Texts(usages)...))
	return all
}

// splitCommand reads a command line. No shell is involved: it is only words.
func splitCommand(line string) (name string, args []string) {
	words := strings.Fields(spelling.Narrow(line))
	if len(words) == 0 {
		return "", nil
	}
	return words[0], words[1:]
}
