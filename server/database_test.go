package server

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	_ "modernc.org/sqlite"

	"president/server/internal/sshtest"
)

// wantRefused starts the program on a port that is in use, which must not be the cause given.
func wantRefused(t *testing.T, program sshtest.Program, data, busyAddr, cause string) {
	t.Helper()
	got := program.Run(t, "", "--data", data, "--listen", busyAddr)
	said := strings.ReplaceAll(got.Stderr, data, "") // its path holds the test's name
	if got.Status != exitFailed || got.Stdout != "" || !strings.Contains(said, cause) || strings.Count(said, "\n") != 1 {
		t.Errorf("got %+v, want exit code 1 and one line with %q", got, cause)
	}
}

func testSecondServer(t *testing.T, program sshtest.Program) {
	t.Parallel()
	data := t.TempDir()
	first := program.ServeFrom(t, data, unhurried...)
	wantRefused(t, program, data, first.Addr, "another")
	wantRefused(t, program, data, "127.0.0.1:0", "another")

	ann := keyed(t, "ann")
	p := gather(t, first.Addr, ann)
	p.seat("", ann)
	p.playUntil("a round on the first server", func() bool { return ann.now.Round > 1 })
}

func testUnusableDatabases(t *testing.T, program sshtest.Program) {
	t.Parallel()
	busy := program.Serve(t).Addr
	rewrite := func(change func([]byte) []byte) func(*testing.T, string) {
		return func(t *testing.T, path string) { must(t, os.WriteFile(path, change(readFile(t, path)), 0o600)) }
	}
	for _, c := range []struct {
		name, cause string
		spoil       func(t *testing.T, path string)
	}{
		{"from a later release", "newer", setLaterVersion},
		{"some other file", "damaged", rewrite(func([]byte) []byte { return []byte(strings.Repeat("junk\n", 999)) })},
		{"cut short", "damaged", rewrite(func(db []byte) []byte { return db[:len(db)/2] })},
		{"overwritten after its header", "damaged", rewrite(func(db []byte) []byte {
			return append(db[:100], bytes.Repeat([]byte{0xAA}, len(db)-100)...)
		})},
	} {
		t.Run(c.name, func(t *testing.T) {
			data := t.TempDir()
			program.ServeFrom(t, data).Stop(syscall.SIGTERM)
			path := filepath.Join(data, "president.db")
			c.spoil(t, path)
			before := readFile(t, path)
			wantRefused(t, program, data, busy, c.cause)
			if !bytes.Equal(readFile(t, path), before) {
				t.Error("the database was changed")
			}
		})
	}
}

func setLaterVersion(t *testing.T, path string) {
	db, err := sql.Open("sqlite", path)
	must(t, err)
	_, err = db.ExecContext(t.Context(), "PRAGMA user_version = 1000")
	must(t, err)
	must(t, db.Close())
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return content
}
