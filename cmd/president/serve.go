package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"syscall"
	"time"

	"president/engine"
	"president/engine/bot"
	"president/lobby"
	"president/lobby/logqueue"
	"president/server"
	"president/table"
)

type serveCommand struct {
	installation

	Listen       address `default:":2222" placeholder:"ADDR" help:"Address and port to listen on (default ${default})."`
	Public       bool    `help:"Let in every address, and not only the local network."`
	Allow        string  `type:"path" default:"" placeholder:"FILE" help:"Let in only these keys, in authorized_keys format."`
	PasswordFile string  `type:"path" default:"" placeholder:"FILE" help:"Ask for the password in this file. With --allow too, either one admits."`
	Admins       string  `type:"path" default:"" placeholder:"FILE" help:"Keys that may run admin commands, in authorized_keys format."`

	Local     []network `default:"" placeholder:"NETWORK" help:"Exactly what counts as the local network (default: loopback, the private and link-local ranges, and 100.64.0.0/10)."`
	ProxyFrom []network `default:"" placeholder:"NETWORK" help:"Relays, as addresses or networks, whose PROXY header says where a player is."`

	Address  server.Address  `default:"" placeholder:"HOST[:PORT]" help:"Where friends reach the server, for invitations (default: the address and port that the inviter reached)."`
	Name     serverName      `default:"" placeholder:"TEXT" help:"The server's name in the lobby, of up to 34 columns."`
	MOTD     motd            `name:"motd" default:"" placeholder:"TEXT" help:"A message for the lobby, of up to 100 columns."`
	Language server.Language `default:"en" placeholder:"CODE" help:"The language for players who have not chosen one: de, en, es, fr or ja (default ${default})."`

	MaxSessions   limit `default:"2000" help:"The most connections at once; 0 is no limit."`
	MaxPerAddress limit `default:"64" help:"The most connections from one address; 0 is no limit."`
	MaxTables     limit `default:"500" help:"The most tables at once; 0 is no limit."`

	Rules engine.Rules `default:"proletario" placeholder:"LINE" help:"Rules for quick play: proletario, classic, schoolyard, college, french, tycoon, daifugo, german or spanish, and any changes, as in classic seats=6 (default ${default})."`
	Bots  bot.Level    `default:"regular" placeholder:"LEVEL" help:"How well the bots play: casual, regular or expert (default ${default})."`

	TurnTime   wait `default:"15s" help:"Time for a turn; 0 is no limit."`
	SwapTime   wait `default:"20s" help:"Time for the swap; 0 is no limit."`
	GatherTime wait `default:"10s" help:"How long quick play waits for more players."`
	SeatHold   wait `default:"2m" help:"How long an absent player's seat is held."`
	Pace       pace `default:"1" help:"Scales every pause made for the eye; 0 is none."`

	Backups     limit  `default:"7" help:"How many automatic backups to keep in the data folder; 0 makes none."`
	BackupEvery period `default:"24h" help:"Time between automatic backups; 0 makes none."`

	Metrics metricsAddress `default:"" placeholder:"ADDR" help:"Serve /healthz and Prometheus /metrics on this address and port."`

	LogJSON bool `help:"Write each line of the log as a JSON object."`
}

// Run hosts games until one of [serverStopSignals] comes.
func (c *serveCommand) Run() error {
	ctx, stop := signal.NotifyContext(context.Background(), serverStopSignals()...)
	defer stop()
	// Caught from the start and never let go, as by default it would kill the server.
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)

	tuneRuntime()
	// By default, a write to a closed pipe on standard output or error would kill the server.
	signal.Ignore(syscall.SIGPIPE)
	logger, closeLog := logqueue.Logger(c.logHandler())
	defer closeLog()
	slog.SetDefault(logger) // where the SSH library reports the panics that it recovers

	// The server warns about its files itself, when it reads them again.
	data, _, err := c.checkSettings(logger, slog.New(slog.DiscardHandler))
	if err != nil {
		return err
	}
	hostKey, err := loadHostKey(data)
	if err != nil {
		return err
	}
	// The folder comes before the port. A second server is likely to clash on both,
	// and another port would not help it.
	games, err := lobby.Open(lobby.Config{
		Data: data, Rules: c.Rules, Bots: c.Bots, Timing: c.timing(), MaxTables: int(c.MaxTables), Log: logger, Trends: true,
	})
	if err != nil {
		return err
	}
	defer games.Close() // in case it is never served
	backups := c.backupKeeper(data, games, logger)
	host, err := server.New(server.Config{
		Lobby: games, Rules: c.Rules, HostKey: hostKey, Log: logger, Backups: backups,
		Name: string(c.Name), MOTD: string(c.MOTD), Language: c.Language, Address: c.Address,
		Public: c.Public, AllowFile: c.Allow, AdminsFile: c.Admins, PasswordFile: c.PasswordFile,
		Local: networks(c.Local), ProxyFrom: networks(c.ProxyFrom),
		MaxSessions: int(c.MaxSessions), MaxPerAddress: int(c.MaxPerAddress),
	})
	if err != nil {
		return err
	}
	listeners, err := c.openPorts(ctx, noExcuse)
	if err != nil {
		return err
	}
	defer listeners.close()
	defer listeners.record(data)()
	stopMetrics := serveMetrics(listeners.metrics, games, backups, logger)
	defer stopMetrics()
	greeting := banner{
		listening:   listeners.game.Addr().(*net.TCPAddr).AddrPort(),
		address:     c.Address,
		machine:     machineAddrs(logger),
		fingerprint: hostKey.Fingerprint(),
		door:        c.door(games.Admin().Admissions()),
		onTerminal:  onTerminal(),
	}
	go fmt.Print(greeting) // a stopped terminal must not keep players out

	stopBackups := backups.Start(ctx)
	defer stopBackups()
	go reloadOn(ctx, hangups, host)
	return host.Serve(ctx, listeners.game)
}

func reloadOn(ctx context.Context, signals <-chan os.Signal, host *server.Server) {
	for {
		select {
		case <-signals:
			host.Reload()
		case <-ctx.Done():
			return
		}
	}
}

func (c *serveCommand) logHandler() slog.Handler {
	if c.LogJSON {
		return englishLog{slog.NewJSONHandler(os.Stderr, nil)}
	}
	return englishLog{newTextLog(os.Stderr)}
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
