package sshtest

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

// Program is the path of the real binary.
type Program string

// Build compiles the real binary, which lasts as long as the test.
func Build(t testing.TB) Program {
	t.Helper()
	return Program(Compile(t, "president/cmd/president"))
}

// Compile builds a main package, and returns the path of its binary.
func Compile(t testing.TB, pkg string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), filepath.Base(pkg))
	if out, err := exec.Command("go", "build", "-o", path, pkg).CombinedOutput(); err != nil {
		t.Fatalf("build: %v\n%s", err, out)
	}
	return path
}

// Host is a running server. It is killed when the test ends.
type Host struct {
	Addr string // as its banner gives it

	t      testing.TB
	cmd    *exec.Cmd
	exited chan struct{}
}

var sshLine = regexp.MustCompile(`ssh -p (\d+) (\S+)`)

// Serve starts the program on a free loopback port, with a new data folder.
func (p Program) Serve(t testing.TB, flags ...string) *Host {
	t.Helper()
	args := append([]string{"--listen", "127.0.0.1:0", "--data", t.TempDir()}, flags...)
	h := &Host{t: t, cmd: exec.CommandContext(t.Context(), string(p), args...), exited: make(chan struct{})}
	h.cmd.Env = []string{} // as under systemd: no TERM, no LANG
	h.cmd.Stderr = t.Output()
	stdout, err := h.cmd.StdoutPipe()
	check(t, "open the output", err)
	check(t, "start", h.cmd.Start())

	addr := make(chan string, 1)
	go func() {
		defer close(h.exited)
		addr <- readAddr(stdout)
		_, _ = io.Copy(io.Discard, stdout)
		_ = h.cmd.Wait() // Stop reads the outcome
	}()
	t.Cleanup(func() { <-h.exited })
	if h.Addr = Await(t, "the banner", addr); h.Addr == "" {
		t.Fatal("the program ended without an ssh line")
	}
	return h
}

func readAddr(banner io.Reader) string {
	for lines := bufio.NewScanner(banner); lines.Scan(); {
		if m := sshLine.FindStringSubmatch(lines.Text()); m != nil {
			return m[2] + ":" + m[1]
		}
	}
	return ""
}

// Stop sends a signal, and returns the exit code.
func (h *Host) Stop(signal os.Signal) int {
	h.t.Helper()
	check(h.t, "signal", h.cmd.Process.Signal(signal))
	Await(h.t, "the program to exit", h.exited)
	return h.cmd.ProcessState.ExitCode()
}
