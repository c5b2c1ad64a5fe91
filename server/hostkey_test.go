package server

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestTheHostKeyIsMadeOnceAndPrivate(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "new", "data")
	first, err := LoadHostKey(dir)
	must(t, err)
	second, err := LoadHostKey(dir)
	must(t, err)
	if first.Fingerprint() != second.Fingerprint() {
		t.Errorf("the key changed from %s to %s", first.Fingerprint(), second.Fingerprint())
	}

	for path, want := range map[string]fs.FileMode{dir: 0o700, filepath.Join(dir, HostKeyFile): 0o600} {
		info, err := os.Stat(path)
		must(t, err)
		if got := info.Mode().Perm(); got != want {
			t.Errorf("%s has mode %v, want %v", path, got, want)
		}
	}
	if files, err := os.ReadDir(dir); err != nil || len(files) != 1 {
		t.Errorf("the folder holds %v (%v), want the key alone", files, err)
	}
}

func TestADamagedHostKeyIsLeftAlone(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	path := filepath.Join(dir, HostKeyFile)
	must(t, os.WriteFile(path, []byte("junk"), 0o600))
	if _, err := LoadHostKey(dir); !errors.Is(err, ErrDamagedHostKey) {
		t.Errorf("got %v, want %v", err, ErrDamagedHostKey)
	}
	if text, err := os.ReadFile(path); err != nil || string(text) != "junk" {
		t.Errorf("the file now holds %q (%v)", text, err)
	}
}
