package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"

	"president/cmd/president/internal/backup"
)

type restoreCommand struct {
	installation

	File string `arg:"" type:"path" help:"The tar archive to read, or - for standard input."`
}

// Run replaces the database and the host key, or leaves them as they were.
func (c *restoreCommand) Run() (err error) {
	data, err := dataFolder(c.Data)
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

	kept, err := backup.Restore(ctx, archive, data)
	if err != nil {
		return fmt.Errorf("%s was not restored: %w", archive.Name(), err)
	}
	report := fmt.Sprintf("Restored %s from %s.\n", data, archive.Name())
	if kept != "" {
		report += fmt.Sprintf("What it replaced is in %s.\n", kept)
	}
	_, err = fmt.Print(report)
	return err
}
