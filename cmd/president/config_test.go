package main

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

func TestAConfigFileSavedOnWindows(t *testing.T) {
	path := filepath.Join(t.TempDir(), "president.toml")
	writeFile(t, path, []byte("\ufeffbots = \"expert\"\r\n# slower\r\npace = 2\r\n"))
	got, err := readConfig(path, settings(newParser().Model))
	check(t, err)
	if want := (config{"bots": {text: "expert"}, "pace": {text: "2"}}); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// Each document lists every flag of serve with its default, and no other.
func TestTheDocumentsKeepUpWithTheFlags(t *testing.T) {
	app := newParser().Model

	t.Run("config file", func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "president.toml")
		commentedOut := regexp.MustCompile(`(?m)^#(\w)`)
		writeFile(t, path, []byte(commentedOut.ReplaceAllString(readText(t, "packaging/president.toml"), "$1")))
		file, err := readConfig(path, settings(app))
		check(t, err)
		got := map[string]string{}
		for key, value := range file {
			got[key] = strings.TrimSuffix(value.text, "false")
		}
		want := defaults(settings(app))
		want["data"] = "/var/lib/president"
		wantSettings(t, got, want)
	})
	t.Run("man page", func(t *testing.T) {
		page := strings.ReplaceAll(readText(t, "packaging/president.6"), `\-`, "-")
		got := map[string]string{}
		for _, entry := range strings.Split(page, ".TP\n") {
			maps.Copy(got, listed(entry, `\A\.BI? --([a-z-]+)(?s:.*\nDefault: (\S+)\.\n)?`))
		}
		wantSettings(t, got, defaults(app.DefaultCmd.Flags))
	})
	t.Run("hosting guide", func(t *testing.T) {
		got := listed(readText(t, "../../docs/hosting.md"), "(?m)^\\| `--([a-z-]+)[^|]*\\| (?:`([^`]+)`)?")
		wantSettings(t, got, defaults(app.DefaultCmd.Flags))
	})
}

func defaults(flags []*kong.Flag) map[string]string {
	values := map[string]string{}
	for _, flag := range flags {
		values[flag.Name] = flag.Default
	}
	return values
}

// listed finds settings with a pattern that captures a name and a default.
func listed(text, pattern string) map[string]string {
	values := map[string]string{}
	for _, m := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		values[m[1]] = m[2]
	}
	return values
}

func wantSettings(t *testing.T, got, want map[string]string) {
	t.Helper()
	if !maps.Equal(got, want) {
		t.Errorf("it lists\n%q\nwant\n%q", got, want)
	}
}

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	check(t, err)
	return string(text)
}

func TestOnlyAListSettingTakesAList(t *testing.T) {
	for line, ok := range map[string]bool{
		`proxy-from = ["127.0.0.1", " fd00::/8"]`: true,
		`proxy-from = "10.0.0.0/8, ::1"`:          true,
		`proxy-from = ["relay.example"]`:          false,
		`name = ["a", "b"]`:                       false,
	} {
		path := filepath.Join(t.TempDir(), "president.toml")
		writeFile(t, path, []byte(line))
		if _, err := readConfig(path, settings(newParser().Model)); (err == nil) != ok {
			t.Errorf("%s: error %v, want success %t", line, err, ok)
		}
	}
}
