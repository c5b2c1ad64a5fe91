//go:build long

package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/moby/patternmatcher"
	"github.com/moby/patternmatcher/ignorefile"
)

// dockerContext copies what .dockerignore lets through, as Docker's own library judges it.
func dockerContext(t *testing.T) string {
	t.Helper()
	patterns, err := ignorefile.ReadAll(strings.NewReader(readText(t, "../../.dockerignore")))
	check(t, err)
	ignored, err := patternmatcher.New(patterns)
	check(t, err)
	project, copied := os.DirFS("../.."), t.TempDir()
	check(t, fs.WalkDir(project, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if skip, err := ignored.MatchesOrParentMatches(path); skip || err != nil {
			return err
		}
		to := filepath.Join(copied, path)
		check(t, os.MkdirAll(filepath.Dir(to), 0o700))
		return os.WriteFile(to, []byte(readText(t, "../../"+path)), 0o700)
	}))
	return copied
}

func TestTheImageBuildsFromWhatDockerIsSent(t *testing.T) {
	build := exec.CommandContext(t.Context(), "sh", "-c", "go build ./cmd/president && cmd/president/packaging/notices.sh && cat LICENSE")
	build.Dir = dockerContext(t)
	if said, err := build.CombinedOutput(); err != nil {
		t.Errorf("%v\n%.2000s", err, said)
	}
}
