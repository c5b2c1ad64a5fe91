package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnEmptyValueNeverOpensTheDoor(t *testing.T) {
	if testing.Short() {
		t.Skip("starts the program many times")
	}
	t.Parallel()
	const good, closed = "The settings are good", "public = true\nallow = 'keys'"
	for _, c := range []struct{ flag, variable, config, want string }{
		{flag: "--allow=", config: closed, want: "--allow is empty"},
		{flag: "--password-file=", config: "public = true\npassword-file = 'secret'", want: "--password-file is empty"},
		{flag: "--config=", want: "--config is empty"},
		{flag: "--admins=", want: "--admins is empty"},
		{flag: "--local=", want: "--local is empty"},
		{flag: "--proxy-from=", want: "--proxy-from is empty"},
		{flag: "--data=", want: "--data is empty"},
		{flag: "--public", variable: "PRESIDENT_ALLOW=", want: "PRESIDENT_ALLOW is empty"},
		{variable: "PRESIDENT_PASSWORD_FILE= ", want: "PRESIDENT_PASSWORD_FILE is empty"},
		{variable: "PRESIDENT_CONFIG=", want: "PRESIDENT_CONFIG is empty"},
		{variable: "PRESIDENT_LOCAL=", want: "PRESIDENT_LOCAL is empty"},
		{config: "public = true\nallow = ''", want: "allow is empty in the config"},
		{flag: "--public", config: "password-file = ''", want: "password-file is empty in the config"},

		{variable: "PRESIDENT_ALLOW=", config: closed, want: good},
		{variable: "PRESIDENT_PASSWORD_FILE=", config: closed, want: good},
		{variable: "PRESIDENT_CONFIG=", config: closed, want: good},
		{variable: "PRESIDENT_ADMINS=", want: good},
		{config: closed + "\npassword-file = ''", want: good},
		{config: "allow = ''\npassword-file = ''\nadmins = ''\nlocal = []\nproxy-from = []", want: good},
	} {
		dir := t.TempDir()
		writeFile(t, filepath.Join(dir, "keys"), nil)
		writeFile(t, filepath.Join(dir, "p.toml"), []byte(c.config))
		cmd := exec.CommandContext(t.Context(), "president", append([]string{"check", "--listen=127.0.0.1:0"}, strings.Fields(c.flag)...)...)
		cmd.Dir, cmd.Env = dir, []string{"PRESIDENT_DATA=data", "GORACE=atexit_sleep_ms=0"}
		if c.config != "" {
			cmd.Args = append(cmd.Args, "--config=p.toml")
		}
		if c.variable != "" {
			cmd.Env = append(cmd.Env, c.variable)
		}
		said, _ := cmd.CombinedOutput()
		if !strings.Contains(string(said), c.want) || (cmd.ProcessState.ExitCode() == exitUsage) == (c.want == good) {
			t.Errorf("%+v: %v: %s", c, cmd.ProcessState, said)
		}
	}
}
