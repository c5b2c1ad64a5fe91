// Package terminal runs a Bubble Tea model on a remote terminal, and trusts
// nothing that the terminal sends.
package terminal

import (
	"context"
	"errors"
	"io"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
)

// Terminal is a client's terminal. Its owner must close In when the connection
// ends: it is drained until then, so that the client never blocks.
type Terminal struct {
	In      io.Reader
	Out     io.Writer
	Environ []string // the client's, with TERM
	Size    Size
	Resizes <-chan Size // nil if the size never changes; closing it ends the screen

	// AdmitKey is called before each key, click, paste or other sequence, and may
	// wait. Its context ends with the input, and its error ends the screen.
	AdmitKey func(context.Context) error
}

// Model is a Bubble Tea model that paints the terminal itself. It knows its own
// cells, which Bubble Tea's renderer would have to parse back out of a string.
type Model interface {
	Init() tea.Cmd
	Update(tea.Msg) tea.Cmd
	// Paint appends what has changed on the screen since it was last called.
	Paint(out []byte) []byte
	// PutOff is called in place of Paint when a frame is left for later.
	PutOff()
}

// Size is a window's size in cells.
type Size struct{ Width, Height int }

// Every cell costs memory, so a larger window is used only up to this size.
const maxWidth, maxHeight = 200, 60

// resizeGap spaces out the whole repaints that dragging a window's edge causes.
const resizeGap = time.Second / 60

// Clamped is the part of the window that is drawn on. A client that does not
// know its size sends zeros, and gets 80 by 24.
func (s Size) Clamped() Size {
	if s.Width <= 0 || s.Height <= 0 {
		return Size{80, 24}
	}
	return Size{min(s.Width, maxWidth), min(s.Height, maxHeight)}
}

// Run shows model until it quits, Ctrl+C is pressed, the client goes away or ctx
// ends, and restores the terminal. None of those is an error; a panic is, with
// its stack.
func (t Terminal) Run(ctx context.Context, model Model) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	var newest atomic.Pointer[Size]
	newest.Store(new(t.Size.Clamped()))

	failed := make(chan error, 1)
	out := &output{to: t.Out, gone: stop}
	defer out.restore()
	guarded := &guard{model: model, out: out, fail: func(err error) {
		select {
		case failed <- err:
		default: // the first panic is the cause
		}
		stop()
	}}
	program := t.newProgram(ctx, guarded, &newest)
	// Bubble Tea has a goroutine wake for each frame even with no renderer, until it lets go
	// of the terminal. It has none, so that cannot fail.
	guarded.start = func() { _ = program.ReleaseTerminal() }
	out.remind = func() { program.Send(frameDueMsg{}) }

	resize := func(size Size) {
		newest.Store(new(size.Clamped()))
		program.Send(tea.WindowSizeMsg{})
		time.Sleep(resizeGap)
	}
	reading, endReading := context.WithCancel(ctx)
	input := readInput(t.In, endReading)
	go func() {
		defer stop()
		defer guarded.catch()
		decodeInput(input, t.Resizes, program.Send, resize, func() bool { return t.AdmitKey(reading) == nil })
	}()

	_, err := program.Run()
	select {
	case err = <-failed:
		return err
	default:
	}
	if ctx.Err() != nil && !errors.Is(err, tea.ErrProgramPanic) {
		return nil
	}
	return err
}

// newProgram leaves the input and the output to this package.
func (t Terminal) newProgram(ctx context.Context, model tea.Model, newest *atomic.Pointer[Size]) *tea.Program {
	size := newest.Load()
	return tea.NewProgram(model,
		tea.WithContext(ctx),
		tea.WithoutSignalHandler(),
		// Without input Bubble Tea also sends no queries, whose replies some
		// clients deliver as typed text.
		tea.WithInput(nil),
		tea.WithoutRenderer(),
		tea.WithOutput(io.Discard),
		// Never nil, which would mean the server's own environment.
		tea.WithEnvironment(append([]string{}, t.Environ...)),
		tea.WithColorProfile(t.Colours()),
		tea.WithWindowSize(size.Width, size.Height),
		// Bubble Tea announces the first size from a goroutine of its own,
		// which an early resize can overtake.
		tea.WithFilter(func(_ tea.Model, msg tea.Msg) tea.Msg {
			switch msg.(type) {
			case tea.WindowSizeMsg:
				size := newest.Load()
				return tea.WindowSizeMsg{Width: size.Width, Height: size.Height}
			case tea.EnvMsg, tea.ColorProfileMsg:
				return nil // each would cost a frame
			}
			return msg
		}),
	)
}
