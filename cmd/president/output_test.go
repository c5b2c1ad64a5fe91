package main

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"net"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

// stoppedOutput is a full pipe that nobody reads. A write to it waits, as after Ctrl+S.
func stoppedOutput(t *testing.T) *os.File {
	t.Helper()
	r, w, err := os.Pipe()
	check(t, err)
	t.Cleanup(func() { check(t, errors.Join(r.Close(), w.Close())) })
	check(t, w.SetWriteDeadline(time.Now().Add(100*time.Millisecond)))
	if _, err := w.Write(make([]byte, 4<<20)); !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Fatalf("the pipe did not fill: %v", err)
	}
	return w
}

func closedOutput(t *testing.T) *os.File {
	t.Helper()
	r, w, err := os.Pipe()
	check(t, err)
	check(t, r.Close())
	t.Cleanup(func() { check(t, w.Close()) })
	return w
}

// startWritingTo starts the program with out as its standard output and error.
func startWritingTo(t *testing.T, out *os.File, args ...string) *exec.Cmd {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, "president", args...)
	cmd.Env, cmd.Stdout, cmd.Stderr = []string{"GORACE=atexit_sleep_ms=0"}, out, out
	check(t, cmd.Start())
	return cmd
}

func listenOnLoopback(t *testing.T) net.Listener {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	check(t, err)
	return listener
}

func TestTheServerDoesNotNeedItsOutput(t *testing.T) {
	t.Parallel()
	for name, output := range map[string]func(*testing.T) *os.File{"stopped": stoppedOutput, "closed": closedOutput} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			data, free := t.TempDir(), listenOnLoopback(t)
			key, err := loadHostKey(data)
			check(t, errors.Join(err, free.Close()))
			h := &host{t: t, addr: free.Addr().String(), fingerprint: key.Fingerprint()}
			h.cmd = startWritingTo(t, output(t), "--data", data, "--listen", h.addr, "--turn-time=0", "--swap-time=0", "--pace=0")
			h.awaitListening()

			ann := h.join(newKey(t))
			ann.send("new\ndeal")
			ann.playUntil(2)
			check(t, h.cmd.Process.Signal(syscall.SIGTERM))
			check(t, h.cmd.Wait())
		})
	}
}

// awaitListening is for a server whose banner cannot be read.
func (h *host) awaitListening() {
	h.t.Helper()
	giveUp := time.After(30 * time.Second)
	for {
		conn, err := new(net.Dialer).DialContext(h.t.Context(), "tcp", h.addr)
		if err == nil {
			check(h.t, conn.Close())
			return
		}
		select {
		case <-giveUp:
			h.t.Fatal(err)
		case <-time.After(10 * time.Millisecond):
		}
	}
}

func TestAFailureEndsTheProgramThoughItsOutputIsStopped(t *testing.T) {
	t.Parallel()
	busy := listenOnLoopback(t)
	defer func() { check(t, busy.Close()) }()
	cmd := startWritingTo(t, stoppedOutput(t), "--data", t.TempDir(), "--listen", busy.Addr().String())
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != exitFailed {
		t.Errorf("got %v, want exit code 1", err)
	}
}

type disk struct {
	full    bool
	written bytes.Buffer
}

func (d *disk) Write(p []byte) (int, error) {
	if d.full {
		return 0, syscall.ENOSPC
	}
	return d.written.Write(p)
}

func TestTheTextLogReportsAFailedWriteAndForgetsTheLine(t *testing.T) {
	out := &disk{full: true}
	handler := newTextLog(out).WithAttrs([]slog.Attr{slog.String("name", "ann")})
	if err := handler.Handle(t.Context(), slog.Record{Message: "lost"}); !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("got %v, want the disk's error", err)
	}
	out.full = false
	check(t, handler.Handle(t.Context(), slog.Record{Message: "kept"}))
	if got := out.written.String(); strings.Contains(got, "lost") || !strings.Contains(got, "kept") {
		t.Errorf("got %q, want the second line alone", got)
	}
}
