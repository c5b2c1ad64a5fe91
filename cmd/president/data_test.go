package main

import (
	"context"
	"database/sql"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"president/lobby"
	"president/server"
)

func filesIn(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	check(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var content []byte
			content, err = os.ReadFile(path)
			files[path] = string(content)
		}
		return err
	}))
	return files
}

func wantRefusedUntouched(t *testing.T, data, cause string, args ...string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second) // ends a server that starts
	defer cancel()
	before := filesIn(t, data)
	said, err := exec.CommandContext(ctx, "president", append(args, "--data", data)...).CombinedOutput()
	if err == nil || !strings.Contains(string(said), cause) {
		t.Errorf("%s got %v and %q, want a refusal with %q", args[0], err, said, cause)
	}
	if !maps.Equal(filesIn(t, data), before) {
		t.Errorf("%s changed the folder", args[0])
	}
}

func remove(t *testing.T, dir string, names ...string) {
	t.Helper()
	for _, name := range names {
		check(t, os.RemoveAll(filepath.Join(dir, name)))
	}
}

func makeBlankDatabase(t *testing.T, dir string) {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(dir, lobby.DatabaseName))
	check(t, err)
	_, err = db.ExecContext(t.Context(), "PRAGMA journal_mode = WAL")
	check(t, err)
	check(t, db.Close())
}

func TestAUsedFolderThatHasLostAFileIsRefusedUntouched(t *testing.T) {
	if testing.Short() {
		t.Skip("starts the program many times")
	}
	t.Parallel()
	const db, log, mark, lost = lobby.DatabaseName, lobby.DatabaseName + "-wal", "used-by-president", "president.db is missing or empty"
	crashed := t.TempDir()
	startHost(t, crashed, "--backups=0").kill()
	for name, c := range map[string]struct {
		cause string
		spoil func(t *testing.T, data string)
	}{
		"removed":          {lost, func(t *testing.T, data string) { remove(t, data, db, log) }},
		"emptied":          {lost, func(t *testing.T, data string) { writeFile(t, filepath.Join(data, db), nil) }},
		"emptied by echo":  {lost, func(t *testing.T, data string) { writeFile(t, filepath.Join(data, db), []byte("\n")) }},
		"made anew":        {lost, func(t *testing.T, data string) { remove(t, data, db, log); makeBlankDatabase(t, data) }},
		"known by its log": {lost, func(t *testing.T, data string) { remove(t, data, db, mark) }},
		"known by its backups": {"auto-2020-01-01T00-00-00Z.tar --data", func(t *testing.T, data string) {
			remove(t, data, db, log, mark)
			check(t, os.Mkdir(filepath.Join(data, "backups"), 0o700))
			writeFile(t, filepath.Join(data, "backups", "auto-2020-01-01T00-00-00Z.tar"), nil)
		}},
		"without its key": {"host_ed25519 is missing", func(t *testing.T, data string) { remove(t, data, server.HostKeyFile) }},
	} {
		t.Run(name, func(t *testing.T) {
			data := t.TempDir()
			check(t, os.CopyFS(data, os.DirFS(crashed)))
			c.spoil(t, data)
			wantRefusedUntouched(t, data, c.cause, "serve", "--listen=127.0.0.1:0")
			wantRefusedUntouched(t, data, c.cause, "backup", filepath.Join(data, "copy.tar"))
		})
	}
}

func TestAFirstStartThatWasKilledIsFinishedByTheNext(t *testing.T) {
	t.Parallel()
	for name, reach := range map[string]func(t *testing.T, data string){
		"the key":          func(*testing.T, string) {},
		"an empty file":    func(t *testing.T, data string) { writeFile(t, filepath.Join(data, lobby.DatabaseName), nil) },
		"a blank database": makeBlankDatabase,
	} {
		t.Run(name, func(t *testing.T) {
			data := t.TempDir()
			key, err := server.LoadHostKey(data)
			check(t, err)
			writeFile(t, filepath.Join(data, "president.lock"), nil)
			reach(t, data)
			if got := startHost(t, data).fingerprint; got != key.Fingerprint() {
				t.Errorf("the host key is %s, want %s", got, key.Fingerprint())
			}
		})
	}
}

func TestPlayRefusesAFolderThatHasLostItsGame(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	mustRun(t, "president", "play", "--data", data)
	startHost(t, data).kill() // the game's folder does not make the server's a used one
	remove(t, filepath.Join(data, playFolder), lobby.DatabaseName)
	wantRefusedUntouched(t, data, "start afresh", "play")
}
