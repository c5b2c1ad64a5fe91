package main

import (
	"encoding/json"
	"os/exec"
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

// A limit on the size of files fails the same write that a full disk does.
func TestAFullDiskIsNotCalledDamage(t *testing.T) {
	t.Parallel()
	data, busy := t.TempDir(), listenOnLoopback(t)
	defer func() { check(t, busy.Close()) }()
	h := startHost(t, data)
	h.page(newKey(t), "help")
	check(t, h.cmd.Process.Signal(syscall.SIGTERM))
	check(t, h.cmd.Wait())

	said, err := exec.CommandContext(t.Context(), "sh", "-c", `ulimit -f 1 && exec president "$@"`, "sh",
		"--data", data, "--listen", busy.Addr().String()).CombinedOutput()
	if err == nil || !strings.Contains(string(said), "the disk is full") || strings.Contains(string(said), "move the file") {
		t.Errorf("got %v: %s", err, said)
	}
}
