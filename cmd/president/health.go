package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"

	"president/cmd/president/internal/backup"
	"president/cmd/president/internal/monitor"
	"president/lobby"
)

// metricsAddress is an address, or empty for none.
type metricsAddress string

func (a *metricsAddress) UnmarshalText(text []byte) error {
	if len(text) > 0 && new(address).UnmarshalText(text) != nil {
		return fmt.Errorf("%q is no address and port; write it like 127.0.0.1:2280", text)
	}
	*a = metricsAddress(text)
	return nil
}

// serveMetrics answers about a lobby until stop is called. With no listener it does nothing.
func serveMetrics(listener net.Listener, games *lobby.Lobby, backups *backup.Keeper, log *slog.Logger) (stop func()) {
	if listener == nil {
		return func() {}
	}
	log.Info("serving /healthz and /metrics", "address", listener.Addr().String())
	return (&monitor.Monitor{Status: games.Admin().Status, BackupsFailing: backups.Failing, Version: version(), Log: log}).Start(listener)
}

// healthCommand is a health check for an image that holds no other program.
type healthCommand struct {
	installation

	Metrics metricsAddress `default:"" placeholder:"ADDR" help:"The server's --metrics address."`
}

// Validate is called by kong, so what it refuses is wrong usage.
func (c *healthCommand) Validate() error {
	if c.Metrics == "" {
		return errors.New("give the --metrics address that the server has, or its --config")
	}
	return nil
}

func (c *healthCommand) Run() error {
	if err := monitor.Probe(context.Background(), string(c.Metrics)); err != nil {
		return err
	}
	_, err := fmt.Println("ok")
	return err
}
