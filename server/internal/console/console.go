// Package console is the terminal that this process runs in, as the screen needs it.
package console

import (
	"context"
	"fmt"
	"os"
	"time"

	"golang.org/x/term"

	"president/server/internal/screen"
)

// measureGap is how often the window is measured. Windows has no signal for a resize.
const measureGap = 100 * time.Millisecond

// IsTerminal reports whether in and out are both a terminal.
func IsTerminal(in, out *os.File) bool {
	return term.IsTerminal(int(in.Fd())) && term.IsTerminal(int(out.Fd()))
}

// Use has the terminal pass on every key for as long as show runs.
func Use(ctx context.Context, in, out *os.File, show func(screen.Terminal) error) error {
	before, err := term.MakeRaw(int(in.Fd()))
	if err != nil {
		return fmt.Errorf("cannot read keys from this terminal: %w", err)
	}
	defer func() { _ = term.Restore(int(in.Fd()), before) }() // fails only if the terminal is gone
	restore, err := obeyEscapes(out)
	if err != nil {
		return fmt.Errorf("cannot draw on this terminal: %w", err)
	}
	defer restore()

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	size, resizes := measure(out), make(chan screen.Size)
	go follow(ctx, out, size, resizes)
	return show(screen.Terminal{In: in, Out: out, Environ: os.Environ(), Size: size, Resizes: resizes})
}

// measure gives zeros for a window of unknown size, as an SSH client does.
func measure(window *os.File) screen.Size {
	width, height, _ := term.GetSize(int(window.Fd()))
	return screen.Size{Width: width, Height: height}
}

func follow(ctx context.Context, window *os.File, size screen.Size, resizes chan<- screen.Size) {
	defer close(resizes)
	for tick := time.Tick(measureGap); ; {
		var changed chan<- screen.Size // nil while there is nothing to tell
		now := measure(window)
		if now != size {
			changed = resizes
		}
		select {
		case changed <- now:
			size = now
		case <-tick:
		case <-ctx.Done():
			return
		}
	}
}
