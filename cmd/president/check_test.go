package main

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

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
		said, err := exec.CommandContext(t.Context(), "president", "check", "--data", data, "--allow", admins).CombinedOutput()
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
