package server

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"president/lobby"
)

// command is one thing that can follow the host on an ssh command line.
type command struct {
	name      string   // empty for no command at all
	params    []string // as the usage names them: [OPTIONAL], [MANY...], jsonParam
	about     string
	json      bool // a program reads its output, errors included
	forAdmins bool
	run       func(ctx context.Context, c *client, args []string) error
}

type commands []command

func gameCommands() commands {
	return commands{
		{name: "", run: playFromLobby},
		{name: "join", params: []string{"CODE"}, about: "go straight to a table", run: playFromTable((*lobby.Session).Join)},
		{name: "watch", params: []string{"CODE"}, about: "watch a table", run: playFromTable((*lobby.Session).Watch)},
		{name: "text", about: "play in plain lines, as with a screen reader", run: playText},
		{name: "json", about: "play in JSON Lines, for programs", json: true, run: playJSON},
		{name: "who", params: []string{jsonParam}, about: "list who is here", run: showWho},
		{name: "top", params: []string{jsonParam}, about: "list the best rated players", run: showTop},
		{name: "history", params: []string{"[NAME...]", jsonParam}, about: "show a player's figures and latest rounds; with --json, all their records", run: showHistory},
		{name: "rules", params: []string{"[LINE...]"}, about: "explain this server's rules, or a line such as classic seats=6", run: showRules},
		{name: "admin", params: []string{"[COMMAND...]"}, about: "run the server, if you are its host; admin help says how", forAdmins: true, run: administer},
		{name: "help", about: "show this page", run: showHelp},
	}
}

// usageError says that a command was asked for in the wrong way.
type usageError string

func (e usageError) Error() string { return string(e) }

// find reads a command line. No shell is involved: it is only words.
func (cs commands) find(line string) (command, []string, error) {
	name, args := "", strings.Fields(line)
	if len(args) > 0 {
		name, args = args[0], args[1:]
	}
	i := slices.IndexFunc(cs, func(cmd command) bool { return strings.EqualFold(cmd.name, name) })
	if i < 0 {
		return command{}, nil, usageError(fmt.Sprintf("there is no command %.20q; use %s, or none to play", name, cs.usage()))
	}
	return cs[i], args, nil
}

// takes reports whether the command can have these arguments.
func (cmd command) takes(args []string) bool {
	least, most := 0, 0
	for _, param := range cmd.params {
		switch {
		case param == jsonParam:
			args, _ = cutFormat(args)
		case strings.Contains(param, "..."):
			most += len(args)
		case strings.HasPrefix(param, "["):
			most++
		default:
			least, most = least+1, most+1
		}
	}
	return least <= len(args) && len(args) <= most
}

func (cs commands) usage() string {
	var usages []string
	for _, cmd := range cs {
		if cmd.name != "" && !cmd.forAdmins {
			usages = append(usages, cmd.usage())
		}
	}
	return strings.Join(usages, ", ")
}

func (cmd command) usage() string {
	return strings.Join(append([]string{cmd.name}, cmd.params...), " ")
}
