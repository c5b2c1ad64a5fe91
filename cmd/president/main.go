// President hosts the card game President over SSH.
package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"time"

	"github.com/alecthomas/kong"

	"president/engine/bot/review"
	"president/server"
)

const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
)

const reportWait = time.Second

// cli is the command line. Each subcommand has a file of its own.
type cli struct {
	Version kong.VersionFlag `env:"-" help:"Print the version."`

	Serve   serveCommand   `cmd:"" default:"withargs" help:"Host games over SSH. This is the default."`
	Play    playCommand    `cmd:"" help:"Play against bots in this terminal, with no server."`
	Check   checkCommand   `cmd:"" help:"Check the settings of serve and say who would get in, without starting."`
	Backup  backupCommand  `cmd:"" help:"Copy the database and the host key, even while people play."`
	Restore restoreCommand `cmd:"" help:"Put a backup in the data folder, and keep what it replaces."`
	Health  healthCommand  `cmd:"" help:"Ask a running server whether it is well."`
	Replay  replayCommand  `cmd:"" help:"Check a file of round records."`
	Review  reviewCommand  `cmd:"" help:"Have the expert judge a file of round records."`
	Arena   arenaCommand   `cmd:"" help:"Play bots and programs against each other, and measure them."`

	Completion completionCommand `cmd:"" help:"Print a script with which a shell completes these commands."`
}

func main() { os.Exit(run(os.Args[1:])) }

func newParser() *kong.Kong {
	return kong.Must(&cli{},
		kong.Name("president"),
		kong.Description("The card game President, played over SSH."),
		kong.Help(printHelp),
		kong.DefaultEnvars("PRESIDENT"),
		kong.Vars{
			"version":        "president " + version(),
			"reviewPlayouts": strconv.Itoa(review.Playouts), "reviewSeed": strconv.Itoa(review.Seed),
		},
	)
}

// printHelp follows the list of commands with the flags of serve, which are also
// those of the bare program.
func printHelp(options kong.HelpOptions, ctx *kong.Context) error {
	if err := kong.DefaultHelpPrinter(options, ctx); err != nil || ctx.Selected() != nil {
		return err
	}
	serve, err := kong.Trace(ctx.Kong, []string{"serve"})
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintln(ctx.Stdout); err != nil {
		return err
	}
	return kong.DefaultHelpPrinter(options, serve)
}

func run(args []string) int {
	emptyVariables := unsetEmptyVariables()
	parser := newParser()
	command, err := parser.Parse(args)
	if err == nil {
		err = refuseEmpty(command, emptyVariables)
	}
	if err != nil {
		parser.Errorf("%s", server.English(err))
		return exitUsage
	}
	if err := command.Run(); err != nil {
		reportFailure(parser, err)
		if errors.As(err, new(badSettingError)) {
			return exitUsage
		}
		return exitFailed
	}
	return exitDone
}

// reportFailure gives up after reportWait, so that a stopped terminal cannot keep the
// program from ending.
func reportFailure(parser *kong.Kong, err error) {
	written := make(chan struct{})
	go func() {
		parser.Errorf("%s", server.English(err))
		close(written)
	}()
	select {
	case <-written:
	case <-time.After(reportWait):
	}
}
