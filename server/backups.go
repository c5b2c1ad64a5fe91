package server

import (
	"context"
	"errors"
	"io"

	"president/server/internal/admin"
	"president/server/internal/frontend"
)

// Backups is the server's backups, for the admin commands.
type Backups interface {
	// Status is one line about those made automatically.
	Status() string
	// Write sends a new archive to w.
	Write(ctx context.Context, w io.Writer) error
}

var errNoBackups = errors.New("this server makes no backups")

const errBackupOnTerminal = frontend.UsageError("a backup is binary, and a terminal would garble it; leave out -t and send it to a file: ssh -T HOST admin backup > president.tar")

// adminBackups sends archives to this client.
func (c *client) adminBackups(ctx context.Context) admin.Backups {
	if c.backups == nil {
		return admin.Backups{Status: func() string { return "off" }, Send: func() error { return errNoBackups }}
	}
	return admin.Backups{Status: c.backups.Status, Send: func() error {
		if c.conn.terminal != nil {
			return errBackupOnTerminal
		}
		c.log.Info("admin asked for a backup")
		return c.backups.Write(ctx, c)
	}}
}
