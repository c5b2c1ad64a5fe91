package server

import (
	"context"
	"fmt"
	"strings"

	"president/server/internal/frontend"
	"president/server/internal/lines"
	"president/server/internal/pages"
)

// A page never connects to the lobby, so it cannot take over from a game in progress.

// cutFormat takes the --json flag out of args.
func cutFormat(args []string) ([]string, pages.Format) {
	if rest, found := frontend.CutFlag(args, "--json"); found {
		return rest, pages.JSON
	}
	return args, pages.Text
}

func showWho(_ context.Context, c *client, args []string) error {
	_, format := cutFormat(args)
	return pages.Who(c, c.printer, c.games.Reader(c.arrival()), format)
}

func showTop(_ context.Context, c *client, args []string) error {
	_, format := cutFormat(args)
	return pages.Top(c, c.printer, c.games.Reader(c.arrival()), format)
}

func showToday(_ context.Context, c *client, args []string) error {
	_, format := cutFormat(args)
	return pages.Today(c, c.printer, c.games.Reader(c.arrival()), format)
}

func showHistory(ctx context.Context, c *client, args []string) error {
	name, format := cutFormat(args)
	return pages.History(ctx, c, c.printer, c.games.Reader(c.arrival()), strings.Join(name, " "), format)
}

func showStandings(_ context.Context, c *client, args []string) error {
	name, format := cutFormat(args)
	return pages.Standings(c, c.printer, c.games.Reader(c.arrival()), name[0], format)
}

func showEvenings(_ context.Context, c *client, args []string) error {
	name, format := cutFormat(args)
	return pages.Evenings(c, c.printer, c.games.Reader(c.arrival()), name[0], format)
}

func showRules(_ context.Context, c *client, args []string) error {
	page, err := lines.RulesPage(c.printer, strings.Join(args, " "), c.hostRules)
	if err != nil {
		return frontend.UsageError{Why: err}
	}
	_, err = fmt.Fprintln(c, page)
	return err
}

func showHelp(_ context.Context, c *client, _ []string) error {
	page := []string{
		c.printer.Key("text-help.welcome"),
		c.printer.Key("text-help.terminal"),
		"",
		c.printer.Key("text-help.ssh"),
		gameCommands().Help(c.printer),
		"",
		c.printer.Key("text-help.lines"),
		lines.HelpPage(c.printer),
	}
	_, err := fmt.Fprintln(c, strings.Join(page, "\n"))
	return err
}
