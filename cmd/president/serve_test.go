package main

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"
)

func TestSIGHUPRereadsTheKeys(t *testing.T) {
	t.Parallel()
	allow, ann, bob := filepath.Join(t.TempDir(), "allow"), newKey(t), newKey(t)
	writeFile(t, allow, ssh.MarshalAuthorizedKey(ann.PublicKey()))
	h := startHost(t, t.TempDir(), "--allow", allow, "--log-json")
	if _, err := h.dial(bob); err == nil {
		t.Fatal("a key that is not listed got in")
	}

	writeFile(t, allow, ssh.MarshalAuthorizedKey(bob.PublicKey()))
	check(t, h.cmd.Process.Signal(syscall.SIGHUP))
	for h.log.Scan() {
		var line struct{ Msg string }
		check(t, json.Unmarshal(h.log.Bytes(), &line))
		if line.Msg == "reloaded" {
			break
		}
	}
	if _, err := h.dial(bob); err != nil {
		t.Errorf("the new key: %v", err)
	}
}

func TestTheLimitOfTablesReachesTheLobby(t *testing.T) {
	t.Parallel()
	h := startHost(t, t.TempDir(), "--max-tables=1")
	first, second := h.join(newKey(t)), h.join(newKey(t))
	first.send("new")
	first.await(func(m message) bool { return m.Table != "" })
	second.send("new")
	if m := second.await(func(m message) bool { return m.Error != "" || m.Table != "" }); !strings.Contains(m.Error, "tables") {
		t.Errorf("a second table got %+v, want a refusal that names the limit", m)
	}
}
