package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"

	"github.com/alecthomas/kong"

	"president/cmd/president/internal/backup"
)

type restoreCommand struct {
	installation

	File string `arg:"" type:"path" help:"The archive to read (tar, tar.gz, tar.bz2 or zip), or - for standard input."`
}

// packagedConfig is the config file of the service that the package installs.
const packagedConfig = "/etc/president/president.toml"

// servedFolder is the data folder that the host named, or else that of the service with
// this config file if it is installed, or else the user's own.
func (i installation) servedFolder(app *kong.Context, serviceConfig string) (string, error) {
	if _, err := os.Stat(serviceConfig); i.Data != "" || i.Config != "" || errors.Is(err, fs.ErrNotExist) {
		return dataFolder(i.Data)
	}
	file, err := readConfig(serviceConfig, settings(app.Model))
	if err != nil {
		return "", fmt.Errorf("cannot tell the installed server's folder from %s (%w); name one with --data", serviceConfig, err)
	}
	if data := file["data"].text; data != "" {
		return data, nil
	}
	return "", fmt.Errorf("%s names no data folder; name one with --data", serviceConfig)
}

// Run replaces the database and the host key, or leaves them as they were.
func (c *restoreCommand) Run(app *kong.Context) (err error) {
	data, err := c.servedFolder(app, packagedConfig)
	if err != nil {
		return err
	}
	archive := os.Stdin
	if c.File != "-" {
		if archive, err = os.Open(c.File); err != nil {
			return err
		}
		defer func() { _ = archive.Close() }() // only read
	}
	// A signal must not leave half of the files moved. A second one ends a wait for input.
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals()...)
	defer stop()
	context.AfterFunc(ctx, stop)

	done, err := backup.Restore(ctx, archive, data)
	if err != nil {
		return fmt.Errorf("%s was not restored: %w", archive.Name(), err)
	}
	report := fmt.Sprintf("Restored %s from %s.\n", data, archive.Name())
	if done.Kept != "" {
		report += fmt.Sprintf("What it replaced is in %s.\n", done.Kept)
	}
	if done.NotCarried == nil {
		report += "Keys, bans and erasures stay as they were last decided. No invitation is open.\n"
	} else {
		report += fmt.Sprintf("Keys, bans and erased players are as they were at the backup, since %v.\n"+
			"No invitation is open. Look at admin allowed and admin bans, and erase again whoever was erased since.\n", done.NotCarried)
	}
	_, err = fmt.Print(report)
	return err
}
