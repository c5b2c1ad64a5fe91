package server

import (
	"context"
	"errors"

	"president/lobby"
	"president/server/internal/screen"
	"president/table"
)

const errNoTerminal usageError = "the game needs a terminal; connect again with ssh -t"

func playFromLobby(ctx context.Context, c *client, _ []string) error {
	return play(ctx, c, func(*lobby.Session) error { return nil })
}

// playFromTable is a command that goes straight to the table that it names.
func playFromTable(goTo func(player *lobby.Session, code string) error) func(context.Context, *client, []string) error {
	return func(ctx context.Context, c *client, args []string) error {
		return play(ctx, c, func(player *lobby.Session) error {
			err := goTo(player, args[0])
			if errors.Is(err, lobby.ErrSeated) || errors.Is(err, table.ErrAlreadyHere) {
				return nil // a returning player repeats their command, and is back where they were
			}
			return err
		})
	}
}

// play shows the full screen, after a first step in the lobby.
func play(ctx context.Context, c *client, first func(*lobby.Session) error) error {
	t := c.conn.terminal
	if t == nil {
		return errNoTerminal
	}
	return c.inLobby(ctx, func(player *lobby.Session) error {
		if err := first(player); err != nil {
			return err
		}
		return screen.Run(ctx, player, screen.Terminal{
			In:      c.session,
			Out:     c,
			Environ: append(c.session.Environ(), "TERM="+t.term),
			Size:    t.size,
			Resizes: t.resizes,
		})
	})
}
