package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"syscall"
	"time"

	"charm.land/log/v2"

	"president/engine"
	"president/engine/bot"
	"president/lobby"
	"president/server"
	"president/table"
)

type serveCommand struct {
	Listen address `default:":2222" placeholder:"ADDR" help:"Address and port to listen on (default ${default})."`
	Data   string  `type:"path" placeholder:"DIR" help:"Folder for the host key and the database (default: president in your data folder)."`
	Public bool    `help:"Let in every address, and not only the local network."`

	Rules engine.Rules `default:"proletario" placeholder:"LINE" help:"Rules for quick play (default ${default})."`
	Bots  bot.Level    `default:"regular" placeholder:"LEVEL" help:"How well the bots play: casual, regular or expert (default ${default})."`

	TurnTime   wait `default:"15s" help:"Time for a turn; 0 is no limit."`
	SwapTime   wait `default:"20s" help:"Time for the swap; 0 is no limit."`
	GatherTime wait `default:"10s" help:"How long quick play waits for more players."`
	SeatHold   wait `default:"2m" help:"How long an absent player's seat is held."`
	Pace       pace `default:"1" help:"Scales every pause made for the eye; 0 is none."`
}

// Run hosts games until SIGINT or SIGTERM.
func (c *serveCommand) Run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	logger := slog.New(log.NewWithOptions(os.Stderr, log.Options{ReportTimestamp: true}))
	slog.SetDefault(logger) // where the SSH library reports the panics that it recovers

	data, err := dataFolder(c.Data)
	if err != nil {
		return err
	}
	hostKey, err := loadHostKey(data)
	if err != nil {
		return err
	}
	// The folder comes before the port. A second server is likely to clash on both,
	// and another port would not help it.
	games, err := lobby.Open(lobby.Config{Data: data, Rules: c.Rules, Bots: c.Bots, Timing: c.timing(), Log: logger})
	if err != nil {
		return err
	}
	listener, err := listen(ctx, c.Listen)
	if err != nil {
		games.Close()
		return err
	}
	fmt.Print(banner{
		listening:   listener.Addr().(*net.TCPAddr).AddrPort(),
		machine:     machineAddrs(logger),
		fingerprint: hostKey.Fingerprint(),
		public:      c.Public,
	})

	host, err := server.New(server.Config{
		Lobby:   games,
		Rules:   c.Rules,
		HostKey: hostKey,
		Public:  c.Public,
		Log:     logger,
	})
	if err != nil {
		games.Close()
		return errors.Join(err, listener.Close())
	}
	return host.Serve(ctx, listener)
}

func (c *serveCommand) timing() table.Timing {
	return table.Timing{
		Turn:     time.Duration(c.TurnTime),
		Swap:     time.Duration(c.SwapTime),
		Gather:   time.Duration(c.GatherTime),
		SeatHold: time.Duration(c.SeatHold),
		Pace:     float64(c.Pace),
	}
}

func listen(ctx context.Context, addr address) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", string(addr))
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return nil, fmt.Errorf("%s is in use; stop the program that has it, or choose another port with --listen", addr)
	case errors.Is(err, os.ErrPermission):
		return nil, fmt.Errorf("you may not listen on %s; choose a port above 1023 with --listen", addr)
	case err != nil:
		return nil, fmt.Errorf("%w; choose another address with --listen", err)
	}
	return listener, nil
}
