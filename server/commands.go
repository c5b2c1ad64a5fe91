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
	name   string   // empty for no command at all
	params []string // as the usage names them
	run    func(ctx context.Context, c *client, args []string) error
}

type commands []command

func gameCommands() commands {
	return commands{
		{name: "", run: playFromLobby},
		{name: "join", params: []string{"CODE"}, run: playFromTable((*lobby.Session).Join)},
		{name: "watch", params: []string{"CODE"}, run: playFromTable((*lobby.Session).Watch)},
	}
}

// usageError says that a command was asked for in the wrong way.
type usageError string

func (e usageError) Error() string { return string(e) }

// run carries out a command line. No shell is involved: it is only words.
func (cs commands) run(ctx context.Context, c *client, line string) error {
	name, args := "", strings.Fields(line)
	if len(args) > 0 {
		name, args = args[0], args[1:]
	}
	i := slices.IndexFunc(cs, func(cmd command) bool { return strings.EqualFold(cmd.name, name) })
	switch {
	case i < 0:
		return usageError(fmt.Sprintf("there is no command %.20q; use %s, or none to play", name, cs.usage()))
	case len(args) != len(cs[i].params):
		return usageError("usage: " + cs[i].usage())
	}
	return cs[i].run(ctx, c, args)
}

func (cs commands) usage() string {
	var usages []string
	for _, cmd := range cs {
		if cmd.name != "" {
			usages = append(usages, cmd.usage())
		}
	}
	return strings.Join(usages, ", ")
}

func (cmd command) usage() string {
	return strings.Join(append([]string{cmd.name}, cmd.params...), " ")
}
