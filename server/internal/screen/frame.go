package screen

import (
	"fmt"
	"slices"

	"president/server/internal/screen/canvas"
)

// The smallest window that can be played in, and the most of one that is used.
const (
	minWidth, minHeight = 40, 16
	maxWidth, maxHeight = 132, 42
)

// frame is one drawing of the screen, and what can be clicked in it.
type frame struct {
	canvas.Canvas
	header, body, footer canvas.Rect
	rule                 canvas.Rect // under the header; empty when room is short
	buttons              []button
	press                func(key)
}

type button struct {
	area   canvas.Rect
	action func()
}

// reset blanks the frame and divides it. Margins and rules go first when room
// is short.
func (f *frame) reset(size Size, press func(key)) {
	f.Reset(size.Width, size.Height)
	f.buttons, f.press = f.buttons[:0], press
	r := f.Bounds().Middle(maxWidth, maxHeight)
	if r.W > minWidth+1 {
		r = r.Inset(1, 0)
	}
	f.header, f.footer, f.rule = r.CutTop(1), r.CutBottom(1), canvas.Rect{}
	if size.Height >= minHeight+2 && size.Width >= minWidth {
		f.rule = r.CutTop(1)
		f.Fill(f.rule, canvas.Muted, "─")
		f.Fill(r.CutBottom(1), canvas.Muted, "─")
	}
	f.body = r
}

func (f *frame) onClick(area canvas.Rect, action func()) {
	f.buttons = append(f.buttons, button{area, action})
}

func (f *frame) click(x, y int) {
	for _, b := range slices.Backward(f.buttons) {
		if b.area.Contains(x, y) {
			b.action()
			return
		}
	}
}

// A hint names a key in the footer. Clicking it presses the key.
type hint struct {
	key   key
	label string
	extra bool // left out when room is short
}

func (h hint) line() canvas.Line {
	name := string(h.key)
	switch h.key {
	case "right":
		name = "←→"
	case "down":
		name = "↑↓"
	}
	return canvas.Strong.Text(name).Add(canvas.Muted, " "+h.label)
}

const hintGap = 2

// hints fills the footer with as many hints as fit, in order.
func (f *frame) hints(hints ...hint) { f.hintsIn(f.footer, hints) }

func (f *frame) hintsIn(row canvas.Rect, hints []hint) {
	for {
		width, drop := -hintGap, len(hints)-1
		for i, h := range hints {
			width += h.line().Width() + hintGap
			if h.extra {
				drop = i
			}
		}
		if width <= row.W || len(hints) == 1 {
			break
		}
		hints = slices.Delete(hints, drop, drop+1)
	}
	for _, h := range hints {
		area := row.CutLeft(h.line().Width())
		row.CutLeft(hintGap)
		f.Left(area, h.line())
		f.onClick(area, func() { f.press(h.key) })
	}
}

// title names a page in the header.
func (f *frame) title(name, detail string) {
	line := canvas.Accent.Text(name)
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
	lines := canvas.Strong.Text("Window too small").Wrap(r.W)
	lines = append(lines, canvas.Plain.Text(fmt.Sprintf("%dx%d, needs %dx%d", r.W, r.H, minWidth, minHeight)).Wrap(r.W)...)
	r = r.Middle(r.W, len(lines))
	for i, line := range lines {
		f.Centre(r.Row(i), line)
	}
}
