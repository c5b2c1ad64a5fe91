package lobby

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func openFolder(t *testing.T, dir string) *Lobby {
	t.Helper()
	config := usualConfig()
	config.Data = dir
	l, err := Open(config)
	check(t, err)
	t.Cleanup(l.Close)
	return l
}

func ban(l *Lobby, address string) error {
	_, err := l.Admin().Ban(address)
	return err
}

func wantBans(t *testing.T, dir string, want int) {
	t.Helper()
	if got := openFolder(t, dir).Admin().Status().Bans; got != want {
		t.Errorf("%s has %d bans, want %d", dir, got, want)
	}
}

func TestADatabaseTakenFromARunningServer(t *testing.T) {
	for name, c := range map[string]struct {
		take     func(path, older string) error
		inFolder int // bans, at the next start
	}{
		"removed":            {func(path, _ string) error { return os.Remove(path) }, 0},
		"replaced":           {func(path, older string) error { return os.Rename(older, path) }, 1},
		"without its log":    {func(path, _ string) error { return os.Remove(path + "-wal") }, 4},
		"without its folder": {func(path, _ string) error { return os.RemoveAll(filepath.Dir(path)) }, 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir, spare := t.TempDir(), t.TempDir()
			l, older := openFolder(t, dir), filepath.Join(spare, "older")
			check(t, ban(l, "192.0.2.1"))
			check(t, l.Admin().CopyDatabase(t.Context(), older))
			check(t, ban(l, "192.0.2.2"))

			check(t, c.take(filepath.Join(dir, DatabaseName), older))
			if l.Admin().Status().Saving {
				t.Error("the status says that saving works")
			}
			if ban(l, "192.0.2.3") == nil || ban(l, "192.0.2.4") == nil {
				t.Error("a later change is said to be saved")
			}
			if l.Admin().CopyDatabase(t.Context(), filepath.Join(spare, "later")) == nil {
				t.Error("a backup is still made")
			}
			if l.Close(); !strings.Contains(fmt.Sprint(l.Unsaved()), "while the server ran") {
				t.Errorf("the stop says %v", l.Unsaved())
			}
			rescued, _ := filepath.Glob(filepath.Join(dir, "rescued-*"))
			if len(rescued) != 1 {
				t.Fatalf("rescued %v, want one file", rescued)
			}
			check(t, os.Rename(rescued[0], filepath.Join(spare, DatabaseName)))
			wantBans(t, spare, 4)
			wantBans(t, dir, c.inFolder)
		})
	}
}

func TestASecondServerIsToldTheProcessID(t *testing.T) {
	config := usualConfig()
	config.Data = t.TempDir()
	openFolder(t, config.Data)
	if _, err := Open(config); !strings.Contains(fmt.Sprint(err), fmt.Sprintf("(process %d)", os.Getpid())) {
		t.Errorf("got %v, want this process's id", err)
	}
}

func TestACheckpointFromOutsideDoesNotStopSaving(t *testing.T) {
	for _, mode := range []string{"PASSIVE", "TRUNCATE"} {
		dir := t.TempDir()
		l := openFolder(t, dir)
		check(t, ban(l, "192.0.2.1"))
		other, err := sql.Open("sqlite", filepath.Join(dir, DatabaseName))
		check(t, err)
		_, err = other.ExecContext(t.Context(), "PRAGMA wal_checkpoint("+mode+")")
		check(t, err, other.Close(), ban(l, "192.0.2.2"))
		l.Close()
		check(t, l.Unsaved())
		wantBans(t, dir, 2)
	}
}
