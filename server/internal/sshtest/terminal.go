package sshtest

import (
	"cmp"
	"io"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"

	"president/server/internal/keyboard"
)

// Size is a window's size in cells.
type Size struct{ Width, Height int }

// Options say how a terminal is opened. The zero value is a UTF-8 xterm of 80 by
// 24 that gives no command.
type Options struct {
	Command string
	Term    string
	Env     map[string]string
	Claim   *Size // the size to tell the server, in place of the true one
}

// Terminal is a session as its player sees it, through a terminal emulator.
type Terminal struct {
	*Client
	session *ssh.Session
	keys    io.WriteCloser
	ended   chan error

	mu       sync.Mutex
	emulator *vt.Emulator
	modes    map[ansi.Mode]bool // those that the server has turned on
	received strings.Builder
	drawn    chan struct{} // closed and replaced with each write
}

// Open starts the connection's session with a terminal.
func (c *Client) Open(o Options) *Terminal {
	c.t.Helper()
	size := Size{80, 24}
	term := &Terminal{
		Client:   c,
		session:  c.Session(),
		ended:    make(chan error, 1),
		emulator: vt.NewEmulator(size.Width, size.Height),
		modes:    map[ansi.Mode]bool{},
		drawn:    make(chan struct{}),
	}
	term.emulator.SetCallbacks(vt.Callbacks{
		EnableMode:  func(m ansi.Mode) { term.modes[m] = true },
		DisableMode: func(m ansi.Mode) { delete(term.modes, m) },
	})
	term.connectKeyboard()
	term.session.Stdout = display{term} // a terminal has one stream, so that its order is sure

	check(c.t, "set LANG", term.session.Setenv("LANG", "en_US.UTF-8"))
	for name, value := range o.Env {
		check(c.t, "set "+name, term.session.Setenv(name, value))
	}
	claim := cmp.Or(o.Claim, &size)
	check(c.t, "ask for a terminal", term.session.RequestPty(cmp.Or(o.Term, "xterm-256color"), claim.Height, claim.Width, nil))
	if o.Command == "" {
		check(c.t, "start", term.session.Shell())
	} else {
		check(c.t, "start", term.session.Start(o.Command))
	}
	go func() { term.ended <- term.session.Wait() }()
	return term
}

// connectKeyboard sends the server both keys and the emulator's answers to queries.
func (term *Terminal) connectKeyboard() {
	stdin, err := term.session.StdinPipe()
	check(term.t, "open the input", err)
	term.keys = term.emulator.InputPipe().(io.WriteCloser)
	// The emulator's own Close races with its Read.
	term.t.Cleanup(func() { _ = term.keys.Close() })
	go func() {
		_, _ = io.Copy(stdin, term.emulator)
		_, _ = io.Copy(io.Discard, term.emulator) // an answer that nobody takes blocks the emulator
	}()
}

type display struct{ term *Terminal }

func (d display) Write(p []byte) (int, error) {
	term := d.term
	term.mu.Lock()
	defer term.mu.Unlock()
	close(term.drawn)
	term.drawn = make(chan struct{})
	term.received.Write(p)
	return term.emulator.Write(p)
}

// The keys that have no letter.
const (
	Enter = "\r"
	CtrlC = "\x03"
)

// Type presses keys.
func (term *Terminal) Type(keys string) {
	term.t.Helper()
	_, err := io.WriteString(term.keys, keys)
	check(term.t, "type", err)
}

// Resize changes the window and tells the server.
func (term *Terminal) Resize(size Size) {
	term.t.Helper()
	term.mu.Lock()
	term.emulator.Resize(size.Width, size.Height)
	term.mu.Unlock()
	check(term.t, "resize", term.session.WindowChange(size.Height, size.Width))
}

// CloseSession ends the session, and leaves its connection open.
func (term *Terminal) CloseSession() {
	term.t.Helper()
	check(term.t, "close the session", term.session.Close())
}

// look is the text on the screen, and a channel that closes when it is next drawn on.
func (term *Terminal) look() (screen string, drawn <-chan struct{}) {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.emulator.String(), term.drawn
}

// Received is every byte that the server has sent.
func (term *Terminal) Received() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.received.String()
}

// AwaitScreen waits for a screen that satisfies ok, and returns it.
func (term *Terminal) AwaitScreen(what string, ok func(screen string) bool) string {
	term.t.Helper()
	giveUp := time.After(patience)
	for {
		screen, drawn := term.look()
		if ok(screen) {
			return screen
		}
		select {
		case <-drawn:
		case <-giveUp:
			term.t.Fatalf("gave up waiting for %s; %q sees:\n%s", what, term.User(), screen)
		}
	}
}

// AwaitText waits for a screen that shows text, and returns it.
func (term *Terminal) AwaitText(text string) string {
	term.t.Helper()
	return term.AwaitScreen(text, func(screen string) bool { return strings.Contains(screen, text) })
}

// Answer presses keys at every screen that shows prompt, as soon as a person could, until
// one shows goal. It does so in the background, and closes the channel when it has stopped.
func (term *Terminal) Answer(prompt, keys, goal string) <-chan struct{} {
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		for {
			screen, drawn := term.look()
			if strings.Contains(screen, goal) {
				return
			}
			if strings.Contains(screen, prompt) {
				time.Sleep(keyboard.ReactionTime)
				_, _ = io.WriteString(term.keys, keys) // fails only once the test is over
			}
			select {
			case <-drawn:
			case <-term.closed:
				return
			}
		}
	}()
	return stopped
}

// AwaitExit waits for the session to end and returns its exit status. It fails
// the test unless the terminal is left as a shell expects it.
func (term *Terminal) AwaitExit() int {
	term.t.Helper()
	status := exitStatus(term.t, Await(term.t, "the session to end", term.ended))
	term.mu.Lock()
	defer term.mu.Unlock()
	checkRestored(term.t, term.emulator, term.modes)
	return status
}

func checkRestored(t testing.TB, emulator *vt.Emulator, modes map[ansi.Mode]bool) {
	t.Helper()
	if emulator.IsAltScreen() {
		t.Error("the terminal is left on its alternate screen")
	}
	if emulator.CursorHidden() {
		t.Error("the cursor is left hidden")
	}
	for mode := range modes {
		if mode != ansi.ModeTextCursorEnable && mode != ansi.ModeAutoWrap {
			t.Errorf("terminal mode %d is left on", mode.Mode())
		}
	}
}
