package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"president/lobby"
)

// The backup is taken in mid-round. The server then plays on and crashes, so the
// archive is unpacked over a newer database and its log.
func TestUnpackingABackupRestoresIt(t *testing.T) {
	t.Parallel()
	data, archive, key := t.TempDir(), filepath.Join(t.TempDir(), "backup.tar"), newKey(t)
	before := startHost(t, data)
	ann := before.join(key)
	ann.send("new\ndeal")
	saved := ann.playUntil(2)
	history := before.page(key, "history --json")
	if rounds := strings.Count(history, "\n"); rounds != 1 {
		t.Fatalf("the history has %d rounds, want 1", rounds)
	}

	mustRun(t, "president", "backup", "--data", data, archive)
	if mode := stat(t, archive).Mode(); mode != 0o600 {
		t.Errorf("the archive's mode is %v, want it private", mode)
	}
	ann.answer(saved)
	ann.playUntil(4)
	before.kill()
	if stat(t, filepath.Join(data, lobby.DatabaseName+"-wal")).Size() == 0 {
		t.Fatal("the crash left no log behind")
	}

	for _, folder := range []string{data, t.TempDir()} {
		mustRun(t, "tar", "-xf", archive, "-C", folder)
		after := startHost(t, folder)
		if after.fingerprint != before.fingerprint {
			t.Errorf("the host key is %s, want %s", after.fingerprint, before.fingerprint)
		}
		if got := after.page(key, "history --json"); got != history {
			t.Errorf("the history is\n%swant\n%s", got, history)
		}
		if got := after.join(key).playUntil(0); got.Table != saved.Table || got.Round != saved.Round {
			t.Errorf("back in round %d at %s, want round %d at %s", got.Round, got.Table, saved.Round, saved.Table)
		}
	}
}

func mustRun(t *testing.T, program string, args ...string) {
	t.Helper()
	if out, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", program, err, out)
	}
}

func stat(t *testing.T, path string) os.FileInfo {
	t.Helper()
	info, err := os.Stat(path)
	check(t, err)
	return info
}
