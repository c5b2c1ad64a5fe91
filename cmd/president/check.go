package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"president/lobby"
	"president/server"
)

// badSettingError is a fault that no restart will mend, so the program exits with exitUsage.
type badSettingError struct{ error }

// checkCommand says what serve would do with the same settings.
type checkCommand struct{ serveCommand }

// Run opens no port and writes no file.
func (c *checkCommand) Run() error {
	log := slog.New(c.logHandler())
	keys, err := c.checkSettings(log, log)
	if err != nil {
		return err
	}
	data, err := dataFolder(c.Data)
	if err != nil {
		return badSettingError{err}
	}
	hostKey, err := describeHostKey(data)
	if err != nil {
		return badSettingError{err}
	}
	passes, err := lobby.SavedPasses(context.Background(), data)
	if err != nil {
		return err
	}
	var report strings.Builder
	fmt.Fprintf(&report, "The settings are good.\n\nListens on: %s\nData folder: %s\nHost key: %s\n\n%s\n", c.Listen, data, hostKey, c.door(passes))
	if len(c.ProxyFrom) > 0 {
		fmt.Fprintf(&report, "Relays at %s say where their players are.\n", listNetworks(networks(c.ProxyFrom)))
	}
	if c.Allow != "" {
		listKeys(&report, "Allowed in "+c.Allow, keys.Allowed)
	}
	if c.Admins != "" {
		listKeys(&report, "Admins in "+c.Admins, keys.Admins)
	}
	listPasses(&report, passes)
	_, err = fmt.Print(report.String())
	return err
}

// checkSettings finds the faults that the parser cannot: in the environment, and in the
// files that the flags name. The warnings about each go to a log of their own.
func (c *serveCommand) checkSettings(variablesLog, filesLog *slog.Logger) (server.Keys, error) {
	stray := checkVariables(newParser().Model, variablesLog)
	keys, err := server.CheckFiles(server.Config{AllowFile: c.Allow, AdminsFile: c.Admins, PasswordFile: c.PasswordFile, Log: filesLog})
	if err := errors.Join(stray, err); err != nil {
		return keys, badSettingError{err}
	}
	return keys, nil
}

func describeHostKey(data string) (string, error) {
	if _, err := os.Stat(filepath.Join(data, server.HostKeyFile)); errors.Is(err, fs.ErrNotExist) {
		return "none yet; the first start makes it", nil
	}
	key, err := loadHostKey(data)
	if err != nil {
		return "", err
	}
	return key.Fingerprint(), nil
}

func listPasses(report *strings.Builder, passes []lobby.Pass) {
	var keys []string
	for _, pass := range passes {
		if pass.Key != "" {
			keys = append(keys, strings.TrimSpace(pass.Key+" "+pass.Name))
		}
	}
	if len(keys) > 0 {
		listKeys(report, "Allowed by admins", keys)
	}
	if invitations := len(passes) - len(keys); invitations > 0 {
		fmt.Fprintf(report, "\nOpen invitations: %d\n", invitations)
	}
}

func listKeys(report *strings.Builder, heading string, keys []string) {
	unit := "keys"
	if len(keys) == 1 {
		unit = "key"
	}
	fmt.Fprintf(report, "\n%s: %d %s\n", heading, len(keys), unit)
	for _, key := range keys {
		fmt.Fprintf(report, "    %s\n", key)
	}
}
