package load

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"president/server/internal/sshtest"
)

// process is a server under measurement. It is killed when the benchmark ends.
type process struct {
	b    *testing.B
	addr string
	pid  int
}

// startGame runs the program with its defaults, but for the limits that a crowd
// from one address would meet.
func startGame(b *testing.B, program sshtest.Program, flags ...string) process {
	cmd := exec.CommandContext(b.Context(), string(program), append(flags, "--listen", "127.0.0.1:0", "--data", b.TempDir())...)
	cmd.Env = []string{"PRESIDENT_MAX_PER_ADDRESS=2100", "PRESIDENT_MAX_SESSIONS=2100", "PRESIDENT_MAX_TABLES=2000"}
	if *gogc != "" {
		cmd.Env = append(cmd.Env, "GOGC="+*gogc)
	}
	return start(b, cmd)
}

func start(b *testing.B, cmd *exec.Cmd) process {
	if runtime.GOOS != "linux" {
		b.Skip("memory and CPU time are read from /proc")
	}
	banner, err := cmd.StdoutPipe()
	check(b, err)
	check(b, cmd.Start())
	b.Cleanup(func() { _ = cmd.Wait() }) // it was killed
	addr := sshtest.ReadAddr(banner)
	if addr == "" {
		b.Fatalf("%s ended without an ssh line", cmd.Path)
	}
	go io.Copy(io.Discard, banner) //nolint:errcheck // ends with the process
	return process{b, addr, cmd.Process.Pid}
}

// fields is the words that follow a mark in one of the process's files.
func (p process) fields(file, mark string) []string {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.pid, file))
	check(p.b, err)
	_, rest, _ := strings.Cut(string(text), mark)
	return strings.Fields(rest)
}

func (p process) number(word string) float64 {
	n, err := strconv.ParseFloat(word, 64)
	check(p.b, err)
	return n
}

// residentMB and peakMB are the whole process, with its code and its runtime.
func (p process) residentMB() float64 { return p.megabytes("VmRSS:") }
func (p process) peakMB() float64     { return p.megabytes("VmHWM:") }

func (p process) megabytes(name string) float64 {
	return p.number(p.fields("status", name)[0]) * 1024 / 1e6
}

func (p process) cpuSeconds() float64 {
	const user, system, ticksPerSecond = 11, 12, 100
	stat := p.fields("stat", ") ")
	return (p.number(stat[user]) + p.number(stat[system])) / ticksPerSecond
}

// meter starts to count CPU time. The function gives the percentage of one core
// used since, for each 100 of so many players.
func (p process) meter(players int) func() float64 {
	used, since := p.cpuSeconds(), time.Now()
	return func() float64 {
		return 100 * (p.cpuSeconds() - used) / time.Since(since).Seconds() * 100 / float64(players)
	}
}

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
