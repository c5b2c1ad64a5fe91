package server

import (
	"context"
	"errors"
	"io"

	"president/lobby"
	"president/server/internal/admin"
	"president/server/internal/frontend"
)

// Backups is the server's backups, for the admin commands.
type Backups interface {
	// Status is one line about those made automatically.
	Status() string
	// Write sends a new archive to w.
	Write(ctx context.Context, w io.Writer) error
	// WriteWrapped sends one inside a second archive, which tar unpacks to a new private file.
	WriteWrapped(ctx context.Context, w io.Writer) error
}

var errNoBackups = errors.New("this server makes no backups")

var errBackupOnTerminal = frontend.UsageError{Why: errors.New("a backup is binary, and a terminal would garble it; leave out -t: ssh -T HOST admin download | tar -xvf - president-backups")}

// adminBackups sends archives to this client.
func (c *client) adminBackups(ctx context.Context) admin.Backups {
	if c.backups == nil {
		refuse := func() error { return errNoBackups }
		return admin.Backups{Status: func() string { return "off" }, Send: refuse, SendWrapped: refuse}
	}
	return admin.Backups{
		Status:      c.backups.Status,
		Send:        func() error { return c.sendBackup(ctx, c.backups.Write) },
		SendWrapped: func() error { return c.sendBackup(ctx, c.backups.WriteWrapped) },
	}
}

func (c *client) sendBackup(ctx context.Context, write func(context.Context, io.Writer) error) error {
	if c.conn.terminal != nil {
		return errBackupOnTerminal
	}
	c.games.Admin().As(c.arrival()).Log().Info("admin asked for a backup")
	err := write(ctx, c)
	if errors.As(err, new(lobby.IncompleteCopyError)) {
		// A failed command is soon hung up on, and this archive may still be on its way.
		c.fail(err)
		<-c.conn.sessionOver
	}
	return err
}
