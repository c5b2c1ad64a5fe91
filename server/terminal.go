package server

import (
	"sync/atomic"

	"charm.land/ssh"

	"president/server/internal/screen"
)

// terminal is what a client has said about its terminal.
type terminal struct {
	term    string
	size    screen.Size      // at first
	resizes chan screen.Size // holds only the newest; closes with the session
	width   atomic.Int64     // the newest
}

// withTerminal follows a client's terminal from the moment that it asks for one.
// Waiting for the command would be too late: the library blocks on a resize that
// nobody takes, and its Pty method races with resizes anywhere but here.
func withTerminal(srv *ssh.Server) error {
	if err := srv.SetOption(ssh.EmulatePty()); err != nil {
		return err
	}
	emulate := srv.PtyHandler
	srv.PtyHandler = func(ctx ssh.Context, session ssh.Session, pty ssh.Pty) (func() error, error) {
		_, windows, _ := session.Pty()
		t := &terminal{term: pty.Term, size: sizeOf(<-windows), resizes: make(chan screen.Size, 1)}
		t.width.Store(int64(t.size.Width))
		connectionOf(ctx).terminal = t
		go t.follow(windows)
		return emulate(ctx, session, pty)
	}
	return nil
}

func (t *terminal) dumb() bool { return isDumb(t.term) }

// isDumb reports whether TERM names a terminal that cannot move its cursor.
func isDumb(term string) bool { return term == "dumb" || term == "unknown" }

// follow takes every resize at once, whether or not a front end wants them.
func (t *terminal) follow(windows <-chan ssh.Window) {
	defer close(t.resizes)
	for window := range windows {
		t.width.Store(int64(window.Width))
		select {
		case <-t.resizes:
		default:
		}
		t.resizes <- sizeOf(window)
	}
}

func sizeOf(w ssh.Window) screen.Size { return screen.Size{Width: w.Width, Height: w.Height} }
