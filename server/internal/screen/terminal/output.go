package terminal

import (
	"io"
	"sync"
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
	taken bool   // the terminal's modes are ours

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
		o.rate.charge(o.send(model.Paint), now)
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

// spareBytes serve every connection, as most writes return at once.
var spareBytes = sync.Pool{New: func() any { return new([]byte) }}

func (o *output) send(paint func([]byte) []byte) (bytes int) {
	frame := spareBytes.Get().(*[]byte)
	defer spareBytes.Put(frame)
	if *frame = (*frame)[:0]; !o.taken {
		*frame, o.taken = append(*frame, takeOver...), true
	}
	if *frame = paint(*frame); len(*frame) == 0 {
		return 0
	}
	if _, err := o.to.Write(*frame); err != nil {
		o.gone()
	}
	return len(*frame)
}

func (o *output) restore() {
	o.forgetReminder()
	if o.taken {
		_, _ = io.WriteString(o.to, handBack) // fails only if the client is gone
	}
}
