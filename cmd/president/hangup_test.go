package main

import (
	"syscall"
	"testing"
)

func serveInWindow(t *testing.T, script string) *window {
	t.Helper()
	w := openWindow(t)
	w.start("sh", "-c", script, "sh", "--listen=127.0.0.1:0", "--data", t.TempDir())
	w.await("Host key")
	return w
}

func TestAHangUpStopsAServerOnATerminal(t *testing.T) {
	t.Parallel()
	w := serveInWindow(t, `exec president "$@"`)
	check(t, w.keyboard.Close())
	check(t, w.cmd.Process.Signal(syscall.SIGHUP))
	check(t, w.cmd.Wait())
}

func TestAHangUpThatWasToBeIgnoredReloads(t *testing.T) {
	t.Parallel()
	w := serveInWindow(t, `trap '' HUP && exec president "$@"`) // as nohup does
	for range 2 {
		check(t, w.cmd.Process.Signal(syscall.SIGHUP))
		w.await("reloaded")
	}
	check(t, w.cmd.Process.Signal(syscall.SIGTERM))
	check(t, w.cmd.Wait())
}
