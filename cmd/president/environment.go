package main

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

const variablePrefix = "PRESIDENT_"

// doorFlags are the flags that decide who gets in, or where that is written.
var doorFlags = []string{"allow", "admins", "password-file", "public", "local", "proxy-from", "listen", configFlag}

// variables is the names in the environment that look like the program's, in order.
func variables() []string {
	var names []string
	for _, entry := range os.Environ() {
		if name, _, _ := strings.Cut(entry, "="); strings.HasPrefix(strings.ToUpper(name), variablePrefix) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// unsetEmptyVariables keeps an empty variable, as Compose makes of one that has no
// value, from outranking the config file. It returns their names.
func unsetEmptyVariables() (emptied []string) {
	for _, name := range variables() {
		if strings.TrimSpace(os.Getenv(name)) == "" {
			_ = os.Unsetenv(name) // the name came from the environment, so it is valid
			emptied = append(emptied, name)
		}
	}
	return emptied
}

// checkVariables logs the variables that no command reads, and refuses those that seem
// meant for the door. It shows no value, which could be a password.
func checkVariables(app *kong.Application, log *slog.Logger) error {
	var known []string
	for _, command := range app.Leaves(false) {
		for _, flag := range command.Flags {
			known = append(known, flag.Envs...)
		}
	}
	var faults []error
	for _, name := range variables() {
		upper := strings.ToUpper(name)
		if slices.Contains(known, upper) && os.Getenv(upper) != "" { // Windows ignores letter case
			continue
		}
		word := strings.TrimPrefix(upper, variablePrefix)
		switch meant := meantFlag(word, app.DefaultCmd.Flags); {
		case meant == nil:
			log.Warn("ignored an unknown variable; president serve --help lists them", "name", name)
		// Kubernetes sets PRESIDENT_PORT and the like for a service of this name.
		case slices.Contains(doorFlags, meant.Name) && !strings.HasPrefix(word, "PORT") && !strings.HasPrefix(word, "SERVICE_"):
			faults = append(faults, fmt.Errorf("unknown variable %s looks like a setting for who gets in; unset it, or use %s=%s",
				name, meant.Envs[0], valueShape(meant)))
		default:
			log.Warn("ignored an unknown variable", "name", name, "nearest", meant.Envs[0])
		}
	}
	return errors.Join(faults...)
}

// valueShape is what a flag takes, such as FILE.
func valueShape(flag *kong.Flag) string {
	if flag.IsBool() {
		return "true|false"
	}
	return flag.PlaceHolder
}
