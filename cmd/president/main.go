// President hosts the card game President over SSH.
package main

import (
	"os"
	"strconv"

	"github.com/alecthomas/kong"

	"president/engine/bot"
)

const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
)

// cli is the command line. Each subcommand has a file of its own.
type cli struct {
	Version kong.VersionFlag `env:"-" help:"Print the version."`

	Serve  serveCommand  `cmd:"" default:"withargs" help:"Host games over SSH. This is the default."`
	Backup backupCommand `cmd:"" help:"Copy the database and the host key, even while people play."`
	Replay replayCommand `cmd:"" help:"Check a file of round records."`
	Arena  arenaCommand  `cmd:"" help:"Play bots and programs against each other, and measure them."`
}

func main() { os.Exit(run(os.Args[1:])) }

func newParser() *kong.Kong {
	return kong.Must(&cli{},
		kong.Name("president"),
		kong.Description("The card game President, played over SSH."),
		kong.DefaultEnvars("PRESIDENT"),
		kong.Vars{"playouts": strconv.Itoa(bot.Playouts), "version": "president " + version()},
	)
}

func run(args []string) int {
	parser := newParser()
	command, err := parser.Parse(args)
	if err != nil {
		parser.Errorf("%s", err)
		return exitUsage
	}
	if err := command.Run(); err != nil {
		parser.Errorf("%s", err)
		return exitFailed
	}
	return exitDone
}
