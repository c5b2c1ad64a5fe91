package terminal

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// probe reports its sizes and the cursor's place, and panics on "!".
type probe struct{ sizes chan Size }

func (probe) Init() tea.Cmd           { return nil }
func (probe) PutOff()                 {}
func (probe) Paint(out []byte) []byte { return append(out, "ready"...) }

func (p probe) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		p.sizes <- Size(msg)
	case tea.CursorPositionMsg:
		p.sizes <- Size{msg.X, msg.Y}
	case tea.KeyPressMsg:
		if msg.Text == "!" {
			panic("on purpose")
		}
	}
	return nil
}

// client is the far end of a running probe.
type client struct {
	probe
	keys    *io.PipeWriter
	resizes chan Size
	hangUp  func()
	cancel  func()
	done    chan error
	ready   chan struct{}
	output  bytes.Buffer // to be read once done
}

func (c *client) Write(p []byte) (int, error) {
	if bytes.Contains(p, []byte("ready")) && !bytes.Contains(c.output.Bytes(), []byte("ready")) {
		close(c.ready)
	}
	return c.output.Write(p)
}

func connect(t *testing.T, size Size) *client {
	in, keys := io.Pipe()
	ctx, cancel := context.WithCancel(t.Context())
	c := &client{
		probe: probe{make(chan Size, 8)}, keys: keys, resizes: make(chan Size), cancel: cancel,
		done: make(chan error, 1), ready: make(chan struct{}),
	}
	c.hangUp = sync.OnceFunc(func() { close(c.resizes) })
	t.Cleanup(func() { c.hangUp(); _ = keys.Close() })
	terminal := Terminal{In: in, Out: c, Environ: []string{"TERM=xterm"}, Size: size, Resizes: c.resizes}
	terminal.AdmitKey = func(context.Context) error { return nil }
	go func() { c.done <- terminal.Run(ctx, c.probe) }()
	<-c.ready
	return c
}

func (c *client) send(text string) { _, _ = io.WriteString(c.keys, text) }

func TestEveryEndingRestoresTheTerminal(t *testing.T) {
	for name, ending := range map[string]struct {
		end  func(*client)
		want error
	}{
		"ctrl+c":            {end: func(c *client) { c.send("\x03") }},
		"ctrl+c in a paste": {end: func(c *client) { c.send("\x1b[200~abc\x03") }},
		"context":           {end: func(c *client) { c.cancel() }},
		"end of input":      {end: func(c *client) { _ = c.keys.Close() }},
		"end of resizes":    {end: func(c *client) { c.hangUp() }},
		"panic":             {func(c *client) { c.send("!") }, tea.ErrProgramPanic},
	} {
		t.Run(name, func(t *testing.T) {
			c := connect(t, Size{80, 24})
			ending.end(c)
			if err := <-c.done; !errors.Is(err, ending.want) {
				t.Errorf("got %v, want %v", err, ending.want)
			}
			output := c.output.String()
			if !strings.Contains(output, ansi.ResetModeAltScreenSaveCursor) || !strings.Contains(output, ansi.ShowCursor) {
				t.Errorf("not restored: %q", output)
			}
			if strings.Contains(output, "$p") || strings.Contains(output, ansi.RequestKittyKeyboard) {
				t.Errorf("sent a query: %q", output)
			}
			c.send(strings.Repeat("late keys", 1000)) // would block if it were not drained
		})
	}
}

func TestAPanicComesBackWithItsStack(t *testing.T) {
	c := connect(t, Size{80, 24})
	c.send("!")
	if err := <-c.done; err == nil || !strings.Contains(err.Error(), "terminal_test.go") {
		t.Errorf("got %v", err)
	}
}

func TestSizesAreClamped(t *testing.T) {
	c := connect(t, Size{})
	if got := <-c.sizes; got != (Size{80, 24}) {
		t.Errorf("0x0 became %v", got)
	}
	c.resizes <- Size{10000, 10000}
	if got := <-c.sizes; got != (Size{maxWidth, maxHeight}) {
		t.Errorf("10000x10000 became %v", got)
	}
	c.cancel()
	if err := <-c.done; err != nil {
		t.Error(err)
	}
}

func TestTheCursorsPlaceReachesTheModel(t *testing.T) {
	c := connect(t, Size{80, 24})
	<-c.sizes
	for _, reply := range []string{"\x1b[2;3R", "\x1b[2;3Rx"} { // alone, and with a key behind it
		c.send(reply)
		if got := <-c.sizes; got != (Size{2, 1}) {
			t.Errorf("%q became %v", reply, got)
		}
	}
	c.cancel()
	if err := <-c.done; err != nil {
		t.Error(err)
	}
}

func TestTheClientsEnvironmentDecides(t *testing.T) {
	t.Setenv("COLORTERM", "truecolor")
	for environ, want := range map[string]struct {
		colours colorprofile.Profile
		utf8    bool
	}{
		"TERM=xterm-256color":                  {colorprofile.ANSI256, true},
		"TERM=xterm-256color NO_COLOR=please":  {colorprofile.ASCII, true},
		"TERM=xterm LANG=de_DE.utf8":           {colorprofile.ANSI, true},
		"TERM=xterm LANG=en_US.UTF-8 LC_ALL=C": {colorprofile.ANSI, false},
		"TERM=vt100":                           {colorprofile.ASCII, false},
		"TERM=linux":                           {colorprofile.ANSI, false},
		"TERM=vt102":                           {colorprofile.ASCII, false},
	} {
		terminal := Terminal{Environ: strings.Fields(environ)}
		if terminal.Colours() != want.colours || (terminal.UTF8() && !terminal.Console()) != want.utf8 {
			t.Errorf("%s: got %v, %v", environ, terminal.Colours(), terminal.UTF8())
		}
	}
}
