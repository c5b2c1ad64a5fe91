package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"golang.org/x/crypto/ssh"
)

func TestABackupFromAnAdminIsRestoredOverACrash(t *testing.T) {
	t.Parallel()
	data, files, key := t.TempDir(), t.TempDir(), newKey(t)
	admins, archive := filepath.Join(files, "admins"), filepath.Join(files, "backup.tar")
	writeFile(t, admins, ssh.MarshalAuthorizedKey(key.PublicKey()))
	before := startHost(t, data, "--admins", admins)
	for !strings.Contains(before.log.Text(), "made a backup") {
		if !before.log.Scan() {
			t.Fatal("the server ended without making a backup")
		}
	}
	if status := before.page(key, "admin status"); !strings.Contains(status, "1 kept") {
		t.Errorf("the status does not count today's backup:\n%s", status)
	}
	before.page(key, "admin ban 192.0.2.1")
	sent := before.page(key, "admin backup")
	if len(sent)%512 != 0 {
		t.Errorf("got %d bytes, want whole tar blocks and nothing after them", len(sent))
	}
	writeFile(t, archive, []byte(sent))
	player := before.session(key)
	player.Stdin = strings.NewReader("name Newcomer\nquit\n")
	check(t, player.Run("text"))
	before.page(key, "admin ban 192.0.2.2")
	onRecord := regexp.MustCompile(`Players on record +(\d+)`)
	if got := onRecord.FindStringSubmatch(before.page(key, "admin status"))[1]; got != "1" {
		t.Fatalf("%s players are on record, want 1", got)
	}

	terminal := before.session(key)
	check(t, terminal.RequestPty("xterm", 24, 80, nil))
	if out, err := terminal.Output("admin backup"); err == nil || !strings.HasPrefix(string(out), "president: a backup is binary") {
		t.Errorf("a terminal got %.80q and %v, want a refusal", out, err)
	}
	out, err := exec.CommandContext(t.Context(), "president", "restore", archive, "--data", data).CombinedOutput()
	if err == nil || !strings.Contains(string(out), fmt.Sprintf("(process %d)", before.cmd.Process.Pid)) {
		t.Errorf("under a running server, got %q and %v, want a refusal with its process id", out, err)
	}

	before.kill()
	mustRun(t, "president", "restore", archive, "--data", data)
	after := startHost(t, data, "--admins", admins)
	if bans := after.page(key, "admin bans"); !strings.Contains(bans, "192.0.2.1") || !strings.Contains(bans, "192.0.2.2") {
		t.Errorf("the bans are\n%swant the later one too", bans)
	}
	if got := onRecord.FindStringSubmatch(after.page(key, "admin status"))[1]; got != "0" {
		t.Errorf("%s players are on record, want the backup's none", got)
	}
	if after.fingerprint != before.fingerprint {
		t.Errorf("the host key is %s, want %s", after.fingerprint, before.fingerprint)
	}
}

func TestRestoreGoesToTheInstalledServersFolder(t *testing.T) {
	t.Parallel()
	served, config := t.TempDir(), filepath.Join(t.TempDir(), "president.toml")
	writeFile(t, config, fmt.Appendf(nil, "data = %q\n", served))
	own, err := dataFolder("")
	check(t, err)
	for _, tc := range []struct {
		given        installation
		config, want string
	}{
		{installation{}, config, served},
		{installation{}, config + ".absent", own},
		{installation{Data: "named"}, config, "named"},
		{installation{Config: "mine.toml"}, config, own},
	} {
		if got, err := tc.given.servedFolder(&kong.Context{Kong: newParser()}, tc.config); got != tc.want {
			t.Errorf("%+v: got %q and %v", tc, got, err)
		}
	}
}
