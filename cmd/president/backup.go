package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"path/filepath"
	"time"

	"github.com/alecthomas/kong"

	"president/cmd/president/internal/backup"
	"president/lobby"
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
func (c *backupCommand) Run(app *kong.Context) error {
	// A signal must not leave the drafts behind.
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals()...)
	defer stop()

	data, err := c.servedFolder(app, packagedConfig)
	if err != nil {
		return err
	}
	if err := checkDataFolder(data); err != nil {
		return err
	}
	// Some of the server's files come and go.
	if dir := filepath.Dir(c.File); filepath.Ext(c.File) != ".tar" && (sameFolder(dir, data) || sameFolder(dir, filepath.Join(data, playFolder))) {
		return fmt.Errorf("%s could replace a file of the server's; in the data folder, end the name with .tar", c.File)
	}
	source := backup.Source{Data: data, CopyDatabase: func(ctx context.Context, file string) error {
		return lobby.CopyDatabase(ctx, data, file)
	}}
	if err := source.Save(ctx, c.File); errors.As(err, new(lobby.IncompleteCopyError)) {
		return fmt.Errorf("wrote %s, but %w", c.File, err)
	} else if err != nil {
		return err
	}
	_, err = fmt.Printf("Saved %s in %s. It holds the host key, so keep it private.\n", data, c.File)
	return err
}

func sameFolder(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// period is the time between backups, whose names count seconds, or 0 for never.
type period time.Duration

func (p *period) UnmarshalText(text []byte) error {
	d, err := time.ParseDuration(string(text))
	if err != nil || d != 0 && d < time.Second {
		return fmt.Errorf("%q is no time between backups; write it like 24h, 30m or 0, and make it at least 1s", text)
	}
	*p = period(d)
	return nil
}

func (c *serveCommand) backupKeeper(data string, games *lobby.Lobby, log *slog.Logger) *backup.Keeper {
	source := backup.Source{Data: data, CopyDatabase: games.Admin().CopyDatabase}
	return backup.NewKeeper(source, backup.Schedule{Every: time.Duration(c.BackupEvery), Keep: int(c.Backups)}, log)
}
