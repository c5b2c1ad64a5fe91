package server

import (
	"context"
	"errors"
	"fmt"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/lines"
	"president/server/internal/screen"
	"president/table"
)

var errScreenFailed = message.New("input.screen-failed")

func playFromLobby(ctx context.Context, c *client, _ []string) error {
	return play(ctx, c, func(*frontend.Session) error { return nil })
}

// playFromTable is a command that goes straight to the table that it names.
func playFromTable(goTo func(code string) lobby.Command) runFunc {
	return func(ctx context.Context, c *client, args []string) error {
		return play(ctx, c, func(player *frontend.Session) error {
			return unlessBack(player.Do(goTo(args[0])))
		})
	}
}

func playLesson(ctx context.Context, c *client, _ []string) error {
	return play(ctx, c, func(player *frontend.Session) error { return unlessBack(player.Do(lobby.Learn{})) })
}

func playDaily(ctx context.Context, c *client, _ []string) error {
	return play(ctx, c, func(player *frontend.Session) error { return unlessBack(player.Daily()) })
}

// unlessBack drops the refusal of a returning player who repeats their command, and is
// back where they were.
func unlessBack(err error) error {
	if errors.Is(err, lobby.ErrSeated) || errors.Is(err, table.ErrAlreadyHere) {
		return nil
	}
	return err
}

func playText(ctx context.Context, c *client, _ []string) error {
	return c.inLobby(ctx, func(player *frontend.Session) error { return lines.Text(ctx, player, c.stream()) })
}

func playJSON(ctx context.Context, c *client, _ []string) error {
	return c.inLobby(ctx, func(player *frontend.Session) error { return lines.JSON(ctx, player, c.stream()) })
}

// stream is the client as the line modes see it.
func (c *client) stream() lines.Stream {
	s := lines.Stream{In: c.session, Out: c}
	if t := c.conn.terminal; t != nil {
		s.Width = func() int { return int(t.width.Load()) }
		s.Dumb = t.dumb()
	}
	return s
}

// play takes a first step in the lobby, and then shows the full screen, or plain
// lines to a client whose terminal cannot, or that has none.
func play(ctx context.Context, c *client, first func(*frontend.Session) error) error {
	return c.inLobby(ctx, func(player *frontend.Session) error {
		if err := first(player); err != nil {
			return err
		}
		if c.conn.terminal == nil {
			advice := message.New("text-lobby.no-terminal").Text("command", c.commandWithTerminal())
			if _, err := fmt.Fprintln(c, c.printer.Text(advice)); err != nil {
				return err
			}
			return lines.Text(ctx, player, c.stream())
		}
		if c.conn.terminal.dumb() {
			return lines.Text(ctx, player, c.stream())
		}
		return c.showScreen(ctx, player)
	})
}

// commandWithTerminal is the client's own command, with the option that asks for a terminal.
func (c *client) commandWithTerminal() string {
	return table.Clean(c.venue.Address.Command("-t") + " " + c.session.RawCommand())
}

// showScreen keeps the cause of a failure for the host, as it holds a stack.
func (c *client) showScreen(ctx context.Context, player *frontend.Session) error {
	t := c.conn.terminal
	err := screen.Run(ctx, player, screen.Terminal{
		In:      c.session,
		Out:     verbatim{c},
		Environ: c.locale.Environ,
		Size:    t.size,
		Resizes: t.resizes,
	})
	if err != nil {
		c.log.Error("a screen failed", "error", err)
		return errScreenFailed
	}
	return nil
}
