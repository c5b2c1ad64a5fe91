package terminal

import (
	"io"

	"github.com/charmbracelet/x/ansi"
)

// Wrapping is off so that a character which the terminal draws wider than it was
// measured cannot spill into the next row.
const (
	takeOver = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap +
		ansi.SetModeBracketedPaste + ansi.SetModeMouseButtonEvent + ansi.SetModeMouseExtSgr
	handBack = ansi.ResetStyle + ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseButtonEvent + ansi.ResetModeBracketedPaste +
		ansi.SetModeAutoWrap + ansi.EraseEntireScreen + ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor
)

// output sends each frame in one write. A slow client holds up only its own
// program, whose news is merged meanwhile.
type output struct {
	to    io.Writer
	gone  func() // called when a write fails
	frame []byte
	taken bool // the terminal's modes are ours
}

func (o *output) send(paint func([]byte) []byte) {
	o.frame = o.frame[:0]
	if !o.taken {
		o.frame, o.taken = append(o.frame, takeOver...), true
	}
	if o.frame = paint(o.frame); len(o.frame) == 0 {
		return
	}
	if _, err := o.to.Write(o.frame); err != nil {
		o.gone()
	}
}

func (o *output) restore() {
	if o.taken {
		_, _ = io.WriteString(o.to, handBack) // fails only if the client is gone
	}
}
