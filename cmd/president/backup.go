package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"

	"president/lobby"
	"president/server"
)

type backupCommand struct {
	installation

	File string `arg:"" type:"path" help:"The tar archive to write."`
}

// Validate is called by kong, so what it refuses is wrong usage.
func (c *backupCommand) Validate() error {
	if c.File == "-" {
		return errors.New("a backup goes to a file, and not to standard output")
	}
	return nil
}

// Run replaces the file with a whole archive, or leaves it as it was.
func (c *backupCommand) Run() error {
	// A signal must not leave the drafts behind.
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals()...)
	defer stop()

	data, err := dataFolder(c.Data)
	if err != nil {
		return err
	}
	if err := checkReplaceable(c.File, data); err != nil {
		return err
	}
	// Beside the file, so that it can be renamed. Only the user can enter it.
	drafts, err := os.MkdirTemp(filepath.Dir(c.File), ".president-backup-")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", c.File, err)
	}
	defer func() { _ = os.RemoveAll(drafts) }() // the archive is whole either way

	database, archive := filepath.Join(drafts, "database"), filepath.Join(drafts, "archive")
	if err := lobby.CopyDatabase(ctx, data, database); err != nil {
		return err
	}
	if err := writeArchive(archive, filepath.Join(data, server.HostKeyFile), database); err != nil {
		return err
	}
	if err := os.Rename(archive, c.File); err != nil {
		return err
	}
	_, err = fmt.Printf("Saved %s in %s. It holds the host key, so keep it private.\n", data, c.File)
	return err
}

// checkReplaceable keeps a slip of the hand from destroying a device, or the data itself.
func checkReplaceable(file, data string) error {
	if info, err := os.Stat(file); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a plain file; name the archive itself", file)
	}
	if sameFolder(filepath.Dir(file), data) && filepath.Ext(file) != ".tar" {
		return fmt.Errorf("%s could replace a file of the server's; in the data folder, end the name with .tar", file)
	}
	return nil
}

func sameFolder(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
