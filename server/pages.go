package server

import (
	"context"
	"fmt"
	"strings"

	"president/server/internal/lines"
)

// A page never connects to the lobby, so it cannot take over from a game in progress.

func showRules(_ context.Context, c *client, args []string) error {
	page, err := lines.RulesPage(strings.Join(args, " "), c.hostRules)
	if err != nil {
		return usageError(err.Error())
	}
	_, err = fmt.Fprintln(c, page)
	return err
}

func showHelp(_ context.Context, c *client, _ []string) error {
	page := []string{
		"President, the card game. Connect with no command to play.",
		"With a terminal (ssh -t) the game fills the screen; without one it is in plain lines.",
		"",
		"Commands to put after the host:",
	}
	for _, cmd := range gameCommands() {
		if cmd.name != "" {
			page = append(page, cmd.usage()+": "+cmd.about+".")
		}
	}
	page = append(page, "", "Once in text or json:", lines.HelpPage())
	_, err := fmt.Fprintln(c, strings.Join(page, "\n"))
	return err
}
