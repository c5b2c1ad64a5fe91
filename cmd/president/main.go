// President hosts the card game President over SSH.
package main

import (
	"os"

	"github.com/alecthomas/kong"
)

const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
)

// cli is the command line. Each subcommand has a file of its own.
type cli struct {
	Serve  serveCommand  `cmd:"" default:"withargs" help:"Host games over SSH. This is the default."`
	Replay replayCommand `cmd:"" help:"Check a file of round records."`
}

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	parser := kong.Must(&cli{},
		kong.Name("president"),
		kong.Description("The card game President, played over SSH."),
		kong.DefaultEnvars("PRESIDENT"),
	)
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
