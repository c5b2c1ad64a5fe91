package server

import (
	"sync/atomic"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"president/server/internal/screen"
)

// terminal is what a client has said about its terminal.
type terminal struct {
	term    string
	size    screen.Size      // at first
	resizes chan screen.Size // holds only the newest; closes with the session
	width   atomic.Int64     // the newest
}

// withTerminal notes a client's terminal as it is asked for. The library never hears of
// its resizes, as it would block on one until a goroutine of ours took it.
func withTerminal(srv *ssh.Server) error {
	if err := srv.SetOption(ssh.EmulatePty()); err != nil {
		return err
	}
	emulate := srv.PtyHandler
	srv.PtyHandler = func(ctx ssh.Context, session ssh.Session, pty ssh.Pty) (func() error, error) {
		size := screen.Size{Width: pty.Window.Width, Height: pty.Window.Height}
		t := &terminal{term: pty.Term, size: size, resizes: make(chan screen.Size, 1)}
		t.width.Store(int64(size.Width))
		connectionOf(ctx).terminal = t
		return emulate(ctx, session, pty)
	}
	return nil
}

func (t *terminal) dumb() bool { return isDumb(t.term) }

// isDumb reports whether TERM names a terminal that cannot move its cursor.
func isDumb(term string) bool { return term == "dumb" || term == "unknown" }

// resize takes a window-change request at once, whether or not a front end wants it.
func (t *terminal) resize(payload []byte) {
	var window struct{ Columns, Rows, PixelsAcross, PixelsDown uint32 }
	if gossh.Unmarshal(payload, &window) != nil {
		return
	}
	t.width.Store(int64(window.Columns))
	select {
	case <-t.resizes:
	default:
	}
	t.resizes <- screen.Size{Width: int(window.Columns), Height: int(window.Rows)}
}
