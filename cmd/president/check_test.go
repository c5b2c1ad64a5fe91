package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

func TestCheckListsWhomAdminsLetInAndLeavesNoFile(t *testing.T) {
	t.Parallel()
	data, admins, admin, bob := t.TempDir(), filepath.Join(t.TempDir(), "admins"), newKey(t), newKey(t).PublicKey()
	writeFile(t, admins, ssh.MarshalAuthorizedKey(admin.PublicKey()))
	h := startHost(t, data, "--admins", admins, "--allow", admins)
	h.page(admin, "admin allow "+strings.TrimSpace(string(ssh.MarshalAuthorizedKey(bob)))+" bob")
	h.page(admin, "admin invite Cy")

	files := func() []string {
		names, err := filepath.Glob(filepath.Join(data, "*"))
		check(t, err)
		return names
	}
	wantListed := func() {
		t.Helper()
		before := files()
		said, err := exec.CommandContext(t.Context(), "president", "check", "--data", data, "--listen", h.addr, "--allow", admins).CombinedOutput()
		if want := "1 key\n    " + ssh.FingerprintSHA256(bob) + " bob\n\nOpen invitations: 1\n"; err != nil || !strings.Contains(string(said), want) {
			t.Errorf("got %v:\n%s\nwant %q", err, said, want)
		}
		if after := files(); !slices.Equal(before, after) {
			t.Errorf("the folder went from %q to %q", before, after)
		}
	}
	wantListed()
	check(t, h.cmd.Process.Signal(syscall.SIGTERM))
	check(t, h.cmd.Wait())
	wantListed()
}

// outcome is the last line that a command says on standard error, and its exit status.
func outcome(t *testing.T, args ...string) (string, int) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var said strings.Builder
	cmd := exec.CommandContext(ctx, "president", args...)
	cmd.Env, cmd.Stderr = []string{}, &said
	check(t, cmd.Start())
	_ = cmd.Wait() // the status is the outcome
	lines := strings.Split(strings.TrimSpace(said.String()), "\n")
	return lines[len(lines)-1], cmd.ProcessState.ExitCode()
}

func TestCheckRefusesWhatServeDoesInTheSameWords(t *testing.T) {
	if testing.Short() {
		t.Skip("starts the program many times")
	}
	t.Parallel()
	busy := listenOnLoopback(t)
	t.Cleanup(func() { check(t, busy.Close()) })
	names, dangling, damaged := filepath.Join(t.TempDir(), "names"), filepath.Join(t.TempDir(), "link"), t.TempDir()
	writeFile(t, names, []byte("ann\nbob\n"))
	check(t, os.Symlink("nowhere", dangling))
	_, err := loadHostKey(damaged)
	check(t, err)
	lost := t.TempDir()
	startHost(t, lost).kill()
	check(t, os.Remove(filepath.Join(lost, "president.db")))
	writeFile(t, filepath.Join(damaged, "president.db"), []byte(strings.Repeat("junk", 1024)))

	for want, flags := range map[string][]string{
		"both have port":         {"--listen", busy.Addr().String(), "--metrics", busy.Addr().String()},
		"address with --listen":  {"--listen", busy.Addr().String()},
		"address with --metrics": {"--metrics", busy.Addr().String()},
		"not a directory":        {"--data", filepath.Join(names, "data")},
		"write in " + dangling:   {"--data", filepath.Join(dangling, "data")},
		"missing or empty":       {"--data", lost},
		"is damaged":             {"--data", damaged},
		"no line of " + names:    {"--admins", names},
	} {
		flags = append([]string{"--listen=127.0.0.1:0", "--data", t.TempDir()}, flags...)
		checked, checkStatus := outcome(t, append([]string{"check"}, flags...)...)
		served, serveStatus := outcome(t, append([]string{"serve"}, flags...)...)
		if !strings.Contains(checked, want) || checkStatus == exitDone || checked != served || checkStatus != serveStatus {
			t.Errorf("want %q from both\ncheck: %d, %s\nserve: %d, %s", want, checkStatus, checked, serveStatus, served)
		}
	}
}

func TestCheckTellsTheRunningServersPortFromAnothers(t *testing.T) {
	t.Parallel()
	data, busy := t.TempDir(), listenOnLoopback(t)
	defer func() { check(t, busy.Close()) }()
	h := startHost(t, data)
	want := func(status int, flags ...string) {
		t.Helper()
		if said, got := outcome(t, append([]string{"check"}, flags...)...); got != status {
			t.Errorf("%q: exit status %d, want %d: %s", flags, got, status, said)
		}
	}
	want(exitDone, "--data", data, "--listen", h.addr)
	want(exitUsage, "--data", data, "--listen", h.addr, "--metrics", h.addr)
	want(exitFailed, "--data", data, "--listen", busy.Addr().String())
	want(exitFailed, "--data", t.TempDir(), "--listen", h.addr)

	h.kill()
	writeFile(t, filepath.Join(data, portsFile), []byte(strings.TrimPrefix(busy.Addr().String(), "127.0.0.1:")))
	want(exitFailed, "--data", data, "--listen", busy.Addr().String())
}

func TestOnlyTheServicesSettingsMayNameAPortThatTheUserCannotOpen(t *testing.T) {
	for config, want := range map[string]bool{serviceConfig: true, "": false} {
		var c checkCommand
		c.Config = config
		if excused := c.portExcuse(t.TempDir(), false); excused(22, errPortForbidden) != want || excused(22, errPortInUse) {
			t.Errorf("with the config %q, want only a forbidden port excused: %t", config, want)
		}
	}
}
