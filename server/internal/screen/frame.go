package screen

import (
	"fmt"
	"slices"
	"sync"

	"president/engine/message"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
)

// The smallest window that can be played in, and the most of one that is used.
const (
	minWidth, minHeight = 36, 14
	maxWidth, maxHeight = 160, 50
)

// frame is one drawing of the screen, and what can be clicked in it.
type frame struct {
	canvas.Canvas
	header, body, footer canvas.Rect
	rule                 canvas.Rect // under the header; empty when room is short
	words                *phrase.Printer
	buttons              []button
	press                func(key)
	standIns             bool                    // the page on top takes them
	name                 [maxKeycaps]keycap      // room for keycaps to answer in
	bindings             [tableKeyCount]binding  // room for a table to list its keys in
	offered              [tableKeyCount / 2]hint // and for the footer's
}

// spareFrames serve every connection, as a frame is needed for microseconds.
var spareFrames = sync.Pool{New: func() any { return new(frame) }}

type button struct {
	area   canvas.Rect
	action func() // or if it is nil, the key is pressed
	key    key
}

// reset blanks the frame and divides it. Margins and rules go first when room
// is short.
func (f *frame) reset(size, largest Size, words *phrase.Printer, press func(key)) {
	f.Reset(size.Width, size.Height)
	f.buttons, f.words, f.press = f.buttons[:0], words, press
	r := f.Bounds().Middle(largest.Width, largest.Height)
	if edge := r.Inset(-2, -1); edge.W <= size.Width && edge.H <= size.Height && largest.Width < maxWidth {
		f.Box(edge, canvas.Rim) // a page in a large window is a sheet, with an edge
	}
	if r.W > listWidth+1 {
		r = r.Inset(1, 0)
	}
	f.header, f.footer, f.rule = r.CutTop(1), r.CutBottom(1), canvas.Rect{}
	if size.Height >= minHeight+4 && size.Width >= minWidth {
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
	line := canvas.Strong.Text(f.words.Text(name))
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
	sizes := say("header.needs").Text("size", fmt.Sprintf("%dx%d", r.W, r.H)).Text("least", fmt.Sprintf("%dx%d", minWidth, minHeight))
	lines = append(lines, f.words.Say(canvas.Plain, sizes).Wrap(r.W)...)
	r = r.Middle(r.W, len(lines))
	for i, line := range lines {
		f.Centre(r.Row(i), line)
	}
}

// dialogTextWidth is the room in a dialog in the smallest window.
const dialogTextWidth = minWidth - 4

// dialog draws paragraphs in a box over the top of the body, clear of the hand. The
// footer moves into it, as its keys are the answers. Blank lines go if rows are short.
func (f *frame) dialog(paragraphs ...canvas.Line) {
	const mostWidth, frameRows = 52, 4
	width := min(mostWidth, f.body.W)
	var lines []canvas.Line
	for _, paragraph := range paragraphs {
		if paragraph == nil {
			lines = append(lines, nil)
		} else {
			lines = append(lines, paragraph.Wrap(width-4)...)
		}
	}
	if len(lines)+frameRows > f.body.H {
		lines = slices.DeleteFunc(lines, func(line canvas.Line) bool { return line == nil })
	}
	top := f.body
	box := top.CutTop(max(f.body.H*2/3, len(lines)+frameRows)).Middle(width, len(lines)+frameRows)
	f.Box(box, canvas.Info)
	box = box.Inset(2, 1)
	f.footer = box.CutBottom(1)
	drawNote(f, box, lines)
}

// The most that a page of lists and words takes.
const sheetWidth, sheetHeight = 94, 28

// sheet is the body, with a margin above if it has room.
func (f *frame) sheet() canvas.Rect {
	r := f.body
	if r.H >= 18 {
		r.CutTop(1)
	}
	return r
}

// drawNote writes lines down the left of r. If they are too many, the last is cut short.
func drawNote(f *frame, r canvas.Rect, lines []canvas.Line) {
	if r.H == 0 {
		return
	}
	for i, line := range canvas.Within(r.H, lines) {
		f.Left(r.Row(i), line)
	}
}

// footnote takes rows off the bottom of r, under a rule, for a note on what has the cursor.
func (f *frame) footnote(r *canvas.Rect, rows int, note canvas.Line) {
	lines := note.Wrap(r.W)
	drawNote(f, r.CutBottom(min(max(rows, len(lines)), r.H/2)), lines)
	f.Fill(r.CutBottom(1), canvas.Muted, "─")
}
