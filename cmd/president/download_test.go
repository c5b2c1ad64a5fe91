package main

import (
	"database/sql"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"president/lobby"
)

func startHostFor(t *testing.T, admin ssh.Signer, data string, flags ...string) *host {
	t.Helper()
	admins := filepath.Join(t.TempDir(), "admins")
	writeFile(t, admins, ssh.MarshalAuthorizedKey(admin.PublicKey()))
	return startHost(t, data, append(flags, "--admins", admins)...)
}

func (h *host) awaitLog(text string) {
	h.t.Helper()
	for !strings.Contains(h.log.Text(), text) {
		if !h.log.Scan() {
			h.t.Fatalf("the server ended without logging %q", text)
		}
	}
}

// download runs the documented pipe in dir. It returns the backups that are then there, and the server's complaint.
func (h *host) download(key ssh.Signer, dir string) (files []string, complaint string) {
	var stderr strings.Builder
	session := h.session(key)
	session.Stderr = &stderr
	sent, _ := session.Output("admin download")
	tar := exec.CommandContext(h.t.Context(), "tar", "-xvf", "-", "president-backups")
	tar.Dir, tar.Stdin = dir, strings.NewReader(string(sent))
	if err := tar.Run(); (err == nil) != (len(sent) > 0) {
		h.t.Errorf("tar ended with %v on %d bytes", err, len(sent))
	}
	files, _ = filepath.Glob(filepath.Join(dir, "president-backups", "*"))
	return files, stderr.String()
}

func TestADownloadIsPrivateAndOutlastsARefusal(t *testing.T) {
	t.Parallel()
	key, here, restored := newKey(t), t.TempDir(), t.TempDir()
	h := startHostFor(t, key, t.TempDir())
	files, complaint := h.download(key, here)
	if len(files) != 1 || complaint != "" || stat(t, files[0]).Mode() != 0o600 {
		t.Fatalf("got %v and %q, want one private file", files, complaint)
	}
	if files, complaint := h.download(newKey(t), here); len(files) != 1 || complaint == "" {
		t.Errorf("a stranger's try left %v and said %q", files, complaint)
	}
	mustRun(t, "president", "restore", files[0], "--data", restored)
	if got := startHost(t, restored).fingerprint; got != h.fingerprint {
		t.Errorf("the host key is %s, want %s", got, h.fingerprint)
	}
}

func TestABackupSaysWhatItLacksWhileTheServerCannotSave(t *testing.T) {
	t.Parallel()
	key, data, archive := newKey(t), t.TempDir(), filepath.Join(t.TempDir(), "copy.tar")
	h := startHostFor(t, key, data, "--backups=0")
	ann := h.join(key)
	ann.send("new\ndeal")
	turn := ann.playUntil(2)

	db, err := sql.Open("sqlite", "file:"+filepath.Join(data, lobby.DatabaseName)+"?_pragma=busy_timeout(10000)")
	check(t, err)
	defer func() { check(t, db.Close()) }()
	_, err = db.ExecContext(t.Context(), "CREATE TRIGGER full BEFORE INSERT ON rounds BEGIN SELECT raise(ABORT, 'full'); END")
	check(t, err)
	ann.answer(turn)
	ann.playUntil(3)

	const lacks = "lacks the last 1 of 2 rounds"
	said, err := exec.CommandContext(t.Context(), "president", "backup", "--data", data, archive).CombinedOutput()
	if err == nil || !strings.Contains(string(said), lacks) {
		t.Errorf("got %v and %q, want a failure with %q", err, said, lacks)
	}
	mustRun(t, "president", "restore", archive, "--data", t.TempDir())
	if files, complaint := h.download(key, t.TempDir()); !strings.Contains(fmt.Sprint(files), "-incomplete.tar") || strings.Count(complaint, lacks) != 1 {
		t.Errorf("a download left %v and said %q", files, complaint)
	}
	if sent, err := h.session(key).Output("admin backup"); err == nil || int64(len(sent)) != stat(t, archive).Size() {
		t.Errorf("admin backup sent %d bytes and ended with %v, want the archive and a failure", len(sent), err)
	}

	_, err = db.ExecContext(t.Context(), "DROP TRIGGER full")
	check(t, err)
	h.awaitLog("caught up")
	mustRun(t, "president", "backup", "--data", data, archive)
}

func TestFailingBackupsShowInHealthAndMetrics(t *testing.T) {
	t.Parallel()
	data, free := t.TempDir(), listenOnLoopback(t)
	metrics := free.Addr().String()
	check(t, free.Close())
	writeFile(t, filepath.Join(data, "backups"), nil)
	startHost(t, data, "--metrics", metrics).awaitLog("cannot make a backup")

	said, err := exec.CommandContext(t.Context(), "president", "health", "--metrics", metrics).CombinedOutput()
	if err == nil || !strings.Contains(string(said), "backups are failing") {
		t.Errorf("health got %v and %q", err, said)
	}
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+metrics+"/metrics", nil)
	check(t, err)
	response, err := http.DefaultClient.Do(request)
	check(t, err)
	defer func() { check(t, response.Body.Close()) }()
	if page, err := io.ReadAll(response.Body); !strings.Contains(string(page), "\npresident_backups_failing 1\n") {
		t.Errorf("the metrics are %v and\n%s", err, page)
	}
}
