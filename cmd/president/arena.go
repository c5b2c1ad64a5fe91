package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"runtime"
	"time"

	"golang.org/x/term"

	"president/cmd/president/internal/arena"
	"president/engine"
	"president/engine/bot"
)

// patience is how long an exec: player may take over one answer.
const patience = 10 * time.Second

// arenaCommand reads nothing from the environment, which is the server's.
type arenaCommand struct {
	Rules      engine.Rules   `env:"-" default:"proletario" placeholder:"LINE" help:"Rules to play by (default ${default})."`
	Player     []arena.Player `env:"-" required:"" sep:"none" placeholder:"P" help:"One for each seat: casual, regular, expert, hoarder, keeper, noisy, passer, long, planner, random, lowest or exec:COMMAND."`
	Rounds     count          `env:"-" required:"" placeholder:"N" help:"How many rounds to play in all."`
	GameLength count          `env:"-" default:"10" placeholder:"K" help:"Rounds in a game, which starts unranked (default ${default})."`
	Seed       *uint64        `env:"-" placeholder:"S" help:"One seed gives one result (default: a new one, which is printed)."`
	Record     string         `env:"-" type:"path" placeholder:"FILE" help:"Write every round's record here."`
	Playouts   *limit         `env:"-" placeholder:"N" help:"The expert's budget for a move; 0 is its policy alone (default: as at a table)."`
}

// Validate is called by kong, so what it refuses is wrong usage.
func (c *arenaCommand) Validate() error {
	if len(c.Player) != c.Rules.Seats {
		return fmt.Errorf("these rules have %d seats, so give --player %[1]d times, not %d", c.Rules.Seats, len(c.Player))
	}
	return nil
}

// Run plays the match and prints the standings.
func (c *arenaCommand) Run() (err error) {
	// Programs do not get the terminal's signals, so the match must live to end them.
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals()...)
	defer stop()

	keep := func(engine.Record) error { return nil }
	if c.Record != "" {
		file, createErr := os.Create(c.Record)
		if createErr != nil {
			return createErr
		}
		buffer := bufio.NewWriter(file)
		defer func() { err = cmp.Or(err, errors.Join(buffer.Flush(), file.Close())) }()
		keep = func(record engine.Record) error { return json.NewEncoder(buffer).Encode(record) }
	}

	match := c.match()
	fmt.Printf("%s: %d rounds in games of %d, seed %d\n\n", match.Rules, match.Rounds, match.GameLength, match.Seed)
	bar := progress{total: match.Rounds}
	if term.IsTerminal(int(os.Stderr.Fd())) {
		bar.terminal = os.Stderr
	}
	standings, err := match.Run(ctx, func(record engine.Record) error {
		bar.step()
		return keep(record)
	})
	bar.erase()
	if err != nil {
		return err
	}
	_, err = fmt.Print(standings)
	return err
}

func (c *arenaCommand) match() arena.Match {
	seed := uint64(rand.Uint32()) // short enough to type again
	if c.Seed != nil {
		seed = *c.Seed
	}
	playouts := bot.TablePlayouts(&c.Rules)
	if c.Playouts != nil {
		playouts = int(*c.Playouts)
	}
	return arena.Match{
		Rules: c.Rules, Players: c.Player, Rounds: int(c.Rounds), GameLength: int(c.GameLength), Seed: seed,
		Playouts: playouts, Patience: patience, Cores: runtime.GOMAXPROCS(0),
	}
}
