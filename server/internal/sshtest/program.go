package sshtest

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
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
	goCommand(t, "build", "-ldflags=-s -w", "-o", path, pkg) // it links faster without debug data

	// go test reuses a result until a file that the test itself looked at changes, and
	// does not know what the compiler read.
	for source := range strings.Lines(goCommand(t, "list", "-deps", "-f", sourcesFormat, pkg)) {
		_, err := os.Stat(strings.TrimSpace(source))
		check(t, "look at a source file", err)
	}
	return path
}

// sourcesFormat makes go list print this module's files, one to a line.
const sourcesFormat = `{{if and .Module .Module.Main}}{{println .Module.GoMod}}
	{{- range .GoFiles}}{{printf "%s/%s\n" $.Dir .}}{{end}}
	{{- range .EmbedFiles}}{{printf "%s/%s\n" $.Dir .}}{{end}}{{end}}`

func goCommand(t testing.TB, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", args[0], err, &stderr)
	}
	return string(out)
}

// Run runs the program to its end, with this input.
func (p Program) Run(t testing.TB, input string, args ...string) Result {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, string(p), args...)
	cmd.Env = []string{}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &stdout, &stderr
	check(t, "start", cmd.Start())
	_ = cmd.Wait() // the status is the outcome
	return Result{Stdout: stdout.String(), Stderr: stderr.String(), Status: cmd.ProcessState.ExitCode()}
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
	return p.ServeFrom(t, t.TempDir(), flags...)
}

// ServeFrom is [Program.Serve] with a data folder that may have been used before.
func (p Program) ServeFrom(t testing.TB, data string, flags ...string) *Host {
	t.Helper()
	args := append([]string{"--listen", "127.0.0.1:0", "--data", data}, flags...)
	h := &Host{t: t, cmd: exec.CommandContext(t.Context(), string(p), args...), exited: make(chan struct{})}
	h.cmd.Env = []string{} // as under systemd: no TERM, no LANG
	h.cmd.Stderr = t.Output()
	stdout, err := h.cmd.StdoutPipe()
	check(t, "open the output", err)
	check(t, "start", h.cmd.Start())

	addr := make(chan string, 1)
	go func() {
		defer close(h.exited)
		addr <- ReadAddr(stdout)
		_, _ = io.Copy(io.Discard, stdout)
		_ = h.cmd.Wait() // Stop reads the outcome
	}()
	t.Cleanup(func() { <-h.exited })
	if h.Addr = Await(t, "the banner", addr); h.Addr == "" {
		t.Fatal("the program ended without an ssh line")
	}
	return h
}

// ReadAddr is the address in a banner's first ssh line, or "" if it ends without one.
func ReadAddr(banner io.Reader) string {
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
