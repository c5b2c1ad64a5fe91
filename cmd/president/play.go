package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"president/engine"
	"president/engine/bot"
	"president/lobby"
	"president/server"
	"president/table"
)

// playFolder is inside the data folder. It has a database of its own, so a server can run meanwhile.
const playFolder = "play"

type playCommand struct {
	Rules    engine.Rules `env:"-" default:"proletario" placeholder:"LINE" help:"Rules for quick play: a preset and any changes, as in classic seats=6 (default ${default})."`
	Bots     bot.Level    `env:"-" default:"regular" placeholder:"LEVEL" help:"How well the bots play: casual, regular or expert (default ${default})."`
	TurnTime wait         `env:"-" default:"0" placeholder:"TIME" help:"Time for a turn (default: no limit)."`
	SwapTime wait         `env:"-" default:"0" placeholder:"TIME" help:"Time for the swap (default: no limit)."`
	Pace     pace         `env:"-" default:"1" help:"Scales every pause made for the eye; 0 is none."`
	Text     bool         `env:"-" help:"Play in plain lines, as with a screen reader."`
	Data     string       `type:"path" default:"" placeholder:"DIR" help:"Keep your game and record under this folder (default: president in your data folder)."`
}

// Run catches every signal that asks a program to end, so that the terminal is restored.
func (c *playCommand) Run(parsed *kong.Context) error {
	ctx, stop := signal.NotifyContext(context.Background(), append(stopSignals(), syscall.SIGQUIT)...)
	defer stop()

	data, err := dataFolder(c.Data)
	if err != nil {
		return err
	}
	data = filepath.Join(data, playFolder)
	if lobby.LookForDatabase(ctx, data) == lobby.DatabaseLost {
		return fmt.Errorf("your saved game, %s, is missing or empty; put it back, or move its folder away to start afresh", filepath.Join(data, lobby.DatabaseName))
	}
	if err := os.MkdirAll(data, 0o700); err != nil {
		return unusableFolder(err)
	}
	games, err := lobby.Open(lobby.Config{
		Data: data, Rules: c.Rules, Bots: c.Bots, Timing: c.timing(), Log: slog.New(slog.DiscardHandler), Trends: true,
	})
	if errors.Is(err, lobby.ErrInUse) {
		return errors.New("your game is open in another terminal; end it there with Ctrl+C, or start a separate one with --data DIR")
	} else if err != nil {
		return err
	}
	if err := c.endOtherGame(games, parsed); err != nil {
		games.Close()
		return err
	}
	user := cmp.Or(os.Getenv("USER"), os.Getenv("USERNAME"))
	afresh := given(parsed, "rules") || given(parsed, "bots")
	return server.Solo{Lobby: games, User: user, In: os.Stdin, Out: os.Stdout, Text: c.Text, Afresh: afresh}.Play(ctx)
}

func given(parsed *kong.Context, flag string) bool {
	return slices.ContainsFunc(parsed.Path, func(p *kong.Path) bool { return p.Flag != nil && p.Flag.Name == flag })
}

// endOtherGame closes a saved game, unrated, if the flags ask for a different one.
func (c *playCommand) endOtherGame(games *lobby.Lobby, parsed *kong.Context) error {
	for _, saved := range games.Admin().Tables() {
		if given(parsed, "rules") && saved.Rules != c.Rules || given(parsed, "bots") && saved.Bots != c.Bots {
			return games.Admin().CloseTable(string(saved.Code))
		}
	}
	return nil
}

func (c *playCommand) timing() table.Timing {
	return table.Timing{
		Turn:     time.Duration(c.TurnTime),
		Swap:     time.Duration(c.SwapTime),
		Gather:   10 * time.Second,
		SeatHold: time.Minute, // from the next start, until the player is back in the seat
		Pace:     float64(c.Pace),

		EvenAlone: true, // as there is a clock only if a flag asks for it
	}
}
