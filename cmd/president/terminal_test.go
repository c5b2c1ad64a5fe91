package main

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"
)

// window is a terminal with a program running in it.
type window struct {
	t        *testing.T
	cmd      *exec.Cmd
	keyboard *os.File // the emulator's end
	device   *os.File // the program's end
	unread   []byte
}

func openWindow(t *testing.T) *window {
	t.Helper()
	keyboard, device, err := pty.Open()
	check(t, err)
	t.Cleanup(func() { _, _ = keyboard.Close(), device.Close() }) // a test may have closed them
	w := &window{t: t, keyboard: keyboard, device: device}
	w.resize(80, 24)
	return w
}

func (w *window) start(program string, args ...string) {
	w.t.Helper()
	ctx, cancel := context.WithTimeout(w.t.Context(), time.Minute)
	w.t.Cleanup(cancel)
	context.AfterFunc(ctx, func() { _ = w.device.Close() }) // ends await
	w.cmd = exec.CommandContext(ctx, program, args...)
	w.cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "TERM=xterm", "USER=ann", "GORACE=atexit_sleep_ms=0"}
	w.cmd.Stdin, w.cmd.Stdout, w.cmd.Stderr = w.device, w.device, w.device
	if signal.Ignored(syscall.SIGHUP) { // the program would inherit that
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
	check(w.t, w.cmd.Start())
}

func (w *window) resize(columns, rows uint16) {
	w.t.Helper()
	check(w.t, pty.Setsize(w.keyboard, &pty.Winsize{Cols: columns, Rows: rows}))
}

func (w *window) press(keys string) {
	w.t.Helper()
	_, err := w.keyboard.WriteString(keys)
	check(w.t, err)
}

func (w *window) modes() term.State {
	w.t.Helper()
	state, err := term.GetState(int(w.device.Fd()))
	check(w.t, err)
	return *state
}

// await reads on until the program has written text.
func (w *window) await(text string) {
	w.t.Helper()
	for chunk := make([]byte, 4096); ; {
		if _, rest, found := bytes.Cut(w.unread, []byte(text)); found {
			w.unread = rest
			return
		}
		n, err := w.keyboard.Read(chunk)
		if err != nil {
			w.t.Fatalf("no %q in %q: %v", text, w.unread, err)
		}
		w.unread = append(w.unread, chunk[:n]...)
	}
}
