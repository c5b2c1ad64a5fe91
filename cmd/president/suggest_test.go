package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAConfigFaultSaysWhatToWrite(t *testing.T) {
	flags := settings(newParser().Model)
	for text, want := range map[string]string{
		`turn_time = "30s"`:                      "did you mean turn-time?",
		`Public = true`:                          "did you mean public?",
		`port = 2222`:                            `listen = ":2222"?`,
		`password = sesame`:                      `unknown key "password"; did you mean password-file?`,
		"colour = 1":                             "president serve --help",
		"pace = 1\r\nturn-time = 30s\r\n":        "line 2",
		"public = True # yes":                    "public = true",
		"public: no":                             "line 1",
		"bots = expert":                          `as in turn-time = "30s"`,
		"local = [10.0.0.0/8, ::1]":              `local = ["10.0.0.0/8"]`,
		"\xff\xfep\x00o\x00r\x00t\x00=\x001\x00": "did you mean listen",
		"server.port = 2":                        "a setting is one string",
		"[server]\nport = 2":                     "no [sections]",
		"pace = 1\npace = 2":                     "already been defined",
	} {
		path := filepath.Join(t.TempDir(), "president.toml")
		writeFile(t, path, []byte(text))
		if _, err := readConfig(path, flags); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "sesame") {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

func TestWhichVariablesLookLikeTheDoors(t *testing.T) {
	flags := newParser().Model.DefaultCmd.Flags
	for name, want := range map[string]bool{
		"PASSWORD": true, "PASWORD": true, "SERVER_PASSWORD": true, "ALLOW_FILE": true, "ALOW": true, "AUTHORIZED_KEYS": true,
		"ADMIN": true, "PRIVATE": true, "LOCAL_ONLY": true, "TRUSTED_PROXIES": true, "BIND": true, "CONFIG_FILE": true,
		"TURNTIME": false, "DATA_DIR": false, "VERSION": false, "LOG_LEVEL": false, "MAX_PLAYERS": false,
	} {
		meant := meantFlag(name, flags)
		if got := meant != nil && slices.Contains(doorFlags, meant.Name); got != want {
			t.Errorf("%s is taken for %v", name, meant)
		}
	}
}
