package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"
)

// runScript runs one of the package's scripts as if under systemd, with every tool
// replaced by one that prints its command line. Those named in failing then fail.
func runScript(t *testing.T, call, failing string) string {
	t.Helper()
	tools := t.TempDir()
	stub := filepath.Join(tools, "stub")
	check(t, os.WriteFile(stub, []byte("#!/bin/sh\necho \"${0##*/} $*\"\ncase \"$FAILING\" in *\"${0##*/}\"*) exit 1; esac\n"), 0o700))
	for _, tool := range []string{"getent", "useradd", "install", "rm", "systemctl", "deb-systemd-invoke"} {
		check(t, os.Symlink(stub, filepath.Join(tools, tool)))
	}
	words := strings.Fields(call)
	script := strings.ReplaceAll(readText(t, "packaging/"+words[0]+".sh"), "/run/systemd/system", tools)
	cmd := exec.CommandContext(t.Context(), "/bin/sh", append([]string{"-c", script}, words...)...)
	cmd.Env = []string{"PATH=" + tools, "FAILING=" + failing}
	said, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", call, err, said)
	}
	return string(said)
}

// Under dpkg only deb-systemd-invoke may start or stop the server, as it asks policy-rc.d.
func TestThePackageStartsAndStopsTheServer(t *testing.T) {
	action := regexp.MustCompile(`(?m)^(\S+ (?:enable|stop|\S*start)) president.service$`)
	for call, want := range map[string]string{
		"postinstall configure":     "systemctl enable, deb-systemd-invoke restart",
		"postinstall configure 1.0": "deb-systemd-invoke restart",
		"postinstall abort-remove":  "deb-systemd-invoke restart",
		"preremove remove":          "deb-systemd-invoke stop",
		"preremove upgrade 2.0":     "",
		"postremove purge":          "",
		"postinstall 1":             "systemctl enable, systemctl restart",
		"postinstall 2":             "systemctl restart",
		"preremove 0":               "systemctl stop",
		"preremove 1":               "",
	} {
		var got []string
		for _, m := range action.FindAllStringSubmatch(runScript(t, call, ""), -1) {
			got = append(got, m[1])
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s ran %q, want %q", call, got, want)
		}
		runScript(t, call, "systemctl deb-systemd-invoke") // as for a masked unit, which must not stop dpkg
	}
}

func unitSetting(t *testing.T, key string) string {
	t.Helper()
	return listed(readText(t, "packaging/president.service"), `(?m)^(\w+)=(.*)$`)[key]
}

// reloadUnit runs the unit's ExecReload lines as systemd does, with no tool but the shell,
// and then waits for the server to log an outcome.
func reloadUnit(t *testing.T, h *host, config, outcome string) error {
	t.Helper()
	program, err := exec.LookPath("president")
	check(t, err)
	here := strings.NewReplacer("/usr/bin/president", program, serviceConfig, config)
	for _, m := range regexp.MustCompile(`(?m)^ExecReload=(.*)$`).FindAllStringSubmatch(readText(t, "packaging/president.service"), -1) {
		reload := exec.CommandContext(t.Context(), "/bin/sh", "-c", "exec "+here.Replace(m[1]))
		reload.Env = []string{"PATH=" + t.TempDir(), "MAINPID=" + strconv.Itoa(h.cmd.Process.Pid)}
		if err = reload.Run(); err != nil {
			break
		}
	}
	for h.log.Scan() {
		if strings.Contains(h.log.Text(), outcome) {
			return err
		}
	}
	t.Fatalf("the server never logged %q", outcome)
	return nil
}

func TestTheUnitsReloadFailsWhenTheServersDoes(t *testing.T) {
	t.Parallel()
	data, etc, ann := t.TempDir(), t.TempDir(), newKey(t)
	allow, config := filepath.Join(etc, "allow"), filepath.Join(etc, "president.toml")
	writeFile(t, allow, ssh.MarshalAuthorizedKey(ann.PublicKey()))
	h := startHost(t, data, "--allow", allow)
	writeFile(t, config, fmt.Appendf(nil, "data = %q\nlisten = %q\nallow = %q\n", data, h.addr, allow))
	check(t, reloadUnit(t, h, config, "reloaded"))

	check(t, os.Remove(allow))
	if reloadUnit(t, h, config, "cannot reload") == nil {
		t.Error("a reload without the allow file succeeded")
	}
	if _, err := h.dial(ann); err == nil {
		t.Error("the revoked key got in")
	}
}

func TestTheUnitRestartsAfterACrashAndNotAfterABadSetting(t *testing.T) {
	t.Parallel()
	if got := unitSetting(t, "RestartPreventExitStatus"); got != strconv.Itoa(exitUsage) {
		t.Errorf("RestartPreventExitStatus is %q, want %d", got, exitUsage)
	}
	w := serveInWindow(t, "ulimit -c "+unitSetting(t, "LimitCORE")+" && export "+unitSetting(t, "Environment")+` && exec president "$@" 2>/dev/null`)
	check(t, w.cmd.Process.Signal(syscall.SIGABRT))
	if err := w.cmd.Wait(); err == nil || w.cmd.ProcessState.ExitCode() == exitUsage {
		t.Errorf("a crash ended with %v, which systemd would not restart", err)
	}
}
