package terminal

import (
	"io"
	"time"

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

	rate   frameRate
	remind func()      // has show called again; it runs on a goroutine of its own
	alarm  *time.Timer // set while a frame is put off
}

// show paints model now, unless more input is right behind or the connection has had
// its share of frames. One later frame then stands for all that were put off.
func (o *output) show(model Model, moreInput bool) {
	now := time.Now()
	wait := o.rate.wait(now)
	if moreInput {
		wait = max(wait, frameCost) // the rest may be held up by the pacer
	}
	if wait == 0 {
		o.forgetReminder()
		o.send(model.Paint)
		o.rate.charge(len(o.frame), now)
		return
	}
	model.PutOff()
	if o.alarm == nil {
		o.alarm = time.AfterFunc(wait, o.remind)
	}
}

func (o *output) forgetReminder() {
	if o.alarm != nil {
		o.alarm.Stop()
		o.alarm = nil
	}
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
	o.forgetReminder()
	if o.taken {
		_, _ = io.WriteString(o.to, handBack) // fails only if the client is gone
	}
}
