package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// The digests are the SHA-256 of what the released program records for the same command.
func TestSeedsPlayAsInTheRelease(t *testing.T) {
	for rules, want := range map[string]string{
		"proletario": "76602fe0bac306646896fce650b81aac8beae8a44669e14bcb277cfca80d339d",
		"classic":    "00cac8fc9a0b16c9d679953935594439bbff8a7214da4cd4f90fdd0334f3f130",
		"schoolyard": "aab37fec5ab4d6e14328598ad939c819994d2bc4471b55b2a19f97a165c9594d",
	} {
		t.Run(rules, func(t *testing.T) {
			file := filepath.Join(t.TempDir(), "rounds.jsonl")
			cmd := exec.CommandContext(t.Context(), "president", "arena", "--rules", rules, "--rounds=200", "--seed=1", "--record", file,
				"--player=random", "--player=lowest", "--player=random", "--player=lowest")
			cmd.Env = append(os.Environ(), "GORACE=atexit_sleep_ms=0")
			if out, err := cmd.CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, out)
			}
			records, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			if got := fmt.Sprintf("%x", sha256.Sum256(records)); got != want {
				t.Errorf("the records have the digest %s, want %s", got, want)
			}
		})
	}
}
