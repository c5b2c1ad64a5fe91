package release

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"president/server/internal/sshtest"
)

// baseline is a folder with what one release offered and stored. It never changes.
type baseline string

// The files of a baseline.
const (
	flagsFile    = "flags.txt"
	commandsFile = "commands.txt"
	fieldsFile   = "fields.txt"
	hostFolder   = "host"          // the config file, the files that it names, and the data folder
	statesFile   = "states.jsonl"  // what each of the regulars last saw
	recordsFile  = "records.jsonl" // ann's history
	topFile      = "top.jsonl"
	pagesFolder  = "pages" // other pages that ann saw, each named for its command
)

func TestEveryReleaseIsStillSupported(t *testing.T) {
	folders, err := filepath.Glob("testdata/release-*")
	if check(t, err); len(folders) == 0 {
		t.Fatal("there is no baseline")
	}
	program := sshtest.Build(t)
	flags, tour := flagsOf(t, program), takeTour(t, program)
	for _, folder := range folders {
		b := baseline(folder)
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Run("flags", func(t *testing.T) { b.wantAll(t, flagsFile, flags) })
			t.Run("commands", func(t *testing.T) { b.wantAll(t, commandsFile, tour.commands) })
			t.Run("fields", func(t *testing.T) { b.wantAll(t, fieldsFile, tour.fields) })
			t.Run("records", func(t *testing.T) { testRecords(t, program, b) })
			t.Run("stored", func(t *testing.T) { testStored(t, program, b) })
		})
	}
}

// names is a set of flags, of commands or of JSON fields.
type names map[string]bool

func (b baseline) wantAll(t *testing.T, file string, today names) {
	t.Helper()
	for _, name := range b.lines(t, file) {
		if !today[name] {
			t.Errorf("%q was released, and has gone", name)
		}
	}
}

func (b baseline) path(file string) string { return filepath.Join(string(b), file) }

func (b baseline) lines(t *testing.T, file string) []string {
	t.Helper()
	text, err := os.ReadFile(b.path(file))
	if check(t, err); len(text) == 0 {
		t.Fatalf("%s is empty", b.path(file))
	}
	return linesOf(string(text))
}

func linesOf(text string) []string {
	return slices.Collect(strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }))
}

// output is what a command printed, which must have succeeded.
func output(t *testing.T, command string, r sshtest.Result) string {
	t.Helper()
	if r.Status != 0 {
		t.Fatalf("%q ended with status %d: %s%s", command, r.Status, r.Stdout, r.Stderr)
	}
	return r.Stdout
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
