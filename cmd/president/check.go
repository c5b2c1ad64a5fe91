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

// serviceConfig is the settings of the systemd service, which may listen on any port.
const serviceConfig = "/etc/president/president.toml"

// Run takes the steps of serve, and leaves everything as it was.
func (c *checkCommand) Run() error {
	ctx, log := context.Background(), slog.New(c.logHandler())
	data, keys, err := c.checkSettings(log, log)
	if err != nil {
		return err
	}
	hostKey, err := describeHostKey(data)
	if err != nil {
		return err
	}
	running, err := lobby.CheckDatabase(ctx, data)
	if err != nil {
		return err
	}
	listeners, err := c.openPorts(ctx, c.portExcuse(data, running))
	if err != nil {
		return err
	}
	listeners.close()
	admissions, err := lobby.SavedAdmissions(ctx, data)
	if err != nil {
		return err
	}
	var report strings.Builder
	fmt.Fprintf(&report, "The settings are good.\n\nListens on: %s\nData folder: %s\nHost key: %s\n\n%s\n", c.Listen, data, hostKey, c.door(admissions))
	if len(c.ProxyFrom) > 0 {
		fmt.Fprintf(&report, "Relays at %s say where their players are.\n", listNetworks(networks(c.ProxyFrom)))
	}
	if c.Allow != "" {
		listKeys(&report, "Allowed in "+c.Allow, keys.Allowed)
	}
	if c.Admins != "" {
		listKeys(&report, "Admins in "+c.Admins, keys.Admins)
	}
	listAdmissions(&report, admissions)
	_, err = fmt.Print(report.String())
	return err
}

// portExcuse passes the ports that a restart would free, and those that only the service may open.
func (c *checkCommand) portExcuse(data string, running bool) excuse {
	return func(port uint16, cause error) bool {
		own := running && isRecorded(data, port)
		return own && errors.Is(cause, errPortInUse) || isForbidden(cause) && (own || c.Config == serviceConfig)
	}
}

// checkSettings is the first step of both serve and check, and changes nothing. It finds the
// faults that the parser cannot: in the environment, and in the files and the folder that
// the flags name. The warnings about variables and files each go to a log of their own.
func (c *serveCommand) checkSettings(variablesLog, filesLog *slog.Logger) (data string, keys server.Keys, err error) {
	stray := checkVariables(newParser().Model, variablesLog)
	keys, err = server.CheckFiles(server.Config{AllowFile: c.Allow, AdminsFile: c.Admins, PasswordFile: c.PasswordFile, Log: filesLog})
	if err := errors.Join(stray, err); err != nil {
		return "", keys, badSettingError{err}
	}
	if data, err = dataFolder(c.Data); err != nil {
		return "", keys, err
	}
	if err := checkWritable(data); err != nil {
		return "", keys, unusableFolder(err)
	}
	return data, keys, checkDataFolder(data)
}

// checkWritable tries a file in dir, or in the folder where dir would be made. Permission
// bits alone would miss a read-only disk.
func checkWritable(dir string) error {
	if _, err := os.Lstat(dir); errors.Is(err, fs.ErrNotExist) && filepath.Dir(dir) != dir {
		return checkWritable(filepath.Dir(dir))
	}
	trial, err := os.CreateTemp(dir, ".president-trial-")
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return &fs.PathError{Op: "write in", Path: dir, Err: failure.Err}
	} else if err != nil {
		return err
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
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

func listAdmissions(report *strings.Builder, admissions []lobby.Admission) {
	var keys []string
	for _, admission := range admissions {
		if admission.Key != "" {
			keys = append(keys, strings.TrimSpace(admission.Key+" "+admission.Name))
		}
	}
	if len(keys) > 0 {
		listKeys(report, "Allowed by admins", keys)
	}
	if invitations := len(admissions) - len(keys); invitations > 0 {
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
