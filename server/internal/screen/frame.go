package screen

import (
	"fmt"
	"slices"

	"president/engine/message"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
)

// The smallest window that can be played in, the one that pages are laid out for, and the most of one that is used.
const (
	leastWidth, leastHeight = 36, 14
	minWidth, minHeight     = 40, 16
	maxWidth, maxHeight     = 160, 50
)

// frame is one drawing of the screen, and what can be clicked in it.
type frame struct {
	canvas.Canvas
	header, body, footer canvas.Rect
	rule                 canvas.Rect // under the header; empty when room is short
	words                *phrase.Printer
	buttons              []button
	press                func(key)
	standIns             bool               // the page on top takes them
	name                 [maxKeycaps]keycap // room for keycaps to answer in
}

type button struct {
	area   canvas.Rect
	action func() // or if it is nil, the key is pressed
	key    key
}

// reset blanks the frame and divides it. Margins and rules go first when room
// is short.
func (f *frame) reset(size Size, words *phrase.Printer, press func(key)) {
	f.Borrow()
	f.Reset(size.Width, size.Height)
	f.buttons, f.words, f.press = f.buttons[:0], words, press
	r := f.Bounds().Middle(maxWidth, maxHeight)
	if r.W > minWidth+1 {
		r = r.Inset(1, 0)
	}
	f.header, f.footer, f.rule = r.CutTop(1), r.CutBottom(1), canvas.Rect{}
	if size.Height >= minHeight+2 && size.Width >= leastWidth {
		f.rule = r.CutTop(1)
		f.Fill(f.rule, canvas.Muted, "─")
		f.Fill(r.CutBottom(1), canvas.Muted, "─")
	}
	f.body = r
}

func (f *frame) onClick(area canvas.Rect, action func()) {
	f.buttons = append(f.buttons, button{area: area, action: action})
}

func (f *frame) onClickPress(area canvas.Rect, k key) {
	f.buttons = append(f.buttons, button{area: area, key: k})
}

func (f *frame) click(x, y int) {
	for _, b := range slices.Backward(f.buttons) {
		switch {
		case !b.area.Contains(x, y):
			continue
		case b.action == nil:
			f.press(b.key)
		default:
			b.action()
		}
		return
	}
}

// title names a page in the header.
func (f *frame) title(name message.Message, detail string) {
	line := canvas.Accent.Text(f.words.Text(name))
	if detail != "" {
		line = line.Add(canvas.Muted, " · ").Add(canvas.Plain, detail)
	}
	f.Left(f.header, line)
}

// paragraph wraps a line and centres it in r, both ways.
func (f *frame) paragraph(r canvas.Rect, line canvas.Line) {
	lines := line.Balance(r.W)
	r = r.Middle(r.W, len(lines))
	for i, line := range lines {
		f.Centre(r.Row(i), line)
	}
}

func (f *frame) tooSmall() {
	r := f.Bounds()
	lines := f.words.Word(canvas.Strong, "header.too-small").Wrap(r.W)
	sizes := say("header.needs").Text("size", fmt.Sprintf("%dx%d", r.W, r.H)).Text("least", fmt.Sprintf("%dx%d", leastWidth, leastHeight))
	lines = append(lines, f.words.Say(canvas.Plain, sizes).Wrap(r.W)...)
	r = r.Middle(r.W, len(lines))
	for i, line := range lines {
		f.Centre(r.Row(i), line)
	}
}

const (
	dialogWidth     = minWidth
	dialogTextWidth = dialogWidth - 4
)

// dialog draws lines in a box over the top of the body, clear of the hand.
func (f *frame) dialog(lines ...canvas.Line) {
	top := f.body
	box := top.CutTop(max(f.body.H/2+1, len(lines)+6)).Middle(dialogWidth, len(lines)+4)
	f.Box(box, canvas.Solid, canvas.Accent)
	for i, line := range lines {
		f.Centre(box.Inset(2, 2).Row(i), line)
	}
}

// sheetWidth is the most that a page of lists and words takes.
const sheetWidth = 94

// sheet is the body at no more than a width, with a margin above if it has room.
func (f *frame) sheet(width int) canvas.Rect {
	r := f.body.Middle(width, f.body.H)
	if r.H >= 18 {
		r.CutTop(1)
	}
	return r
}
