package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

// A power cut cannot be staged, so this reads the program's system calls.
func TestAFolderIsSyncedAfterARename(t *testing.T) {
	t.Parallel()
	if err := exec.CommandContext(t.Context(), "strace", "true").Run(); err != nil {
		t.Skipf("strace cannot run: %v", err)
	}
	data, busy := t.TempDir(), listenOnLoopback(t)
	defer func() { check(t, busy.Close()) }()
	wantSynced := func(file string, args ...string) {
		t.Helper()
		trace := filepath.Join(t.TempDir(), "trace")
		strace := []string{"-f", "-y", "-o", trace, "-e", "trace=/^rename,fsync", "-e", "signal=none", "president"}
		said, _ := exec.CommandContext(t.Context(), "strace", append(strace, args...)...).CombinedOutput()
		calls, err := os.ReadFile(trace)
		check(t, err)
		if !regexp.MustCompile(regexp.QuoteMeta(file) + `".*\n.*fsync\(\d+<` + regexp.QuoteMeta(filepath.Dir(file)) + ">").Match(calls) {
			t.Errorf("no sync follows the rename to %s; the program said %q, and called:\n%s", file, said, calls)
		}
	}
	// The start makes its files, and then ends at the port.
	wantSynced(filepath.Join(data, "host_ed25519"), "--data", data, "--listen", busy.Addr().String())
	archive := filepath.Join(t.TempDir(), "copy.tar")
	wantSynced(archive, "backup", "--data", data, archive)
}
