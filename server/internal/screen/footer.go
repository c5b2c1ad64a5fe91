package screen

import (
	"slices"

	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
)

// A hint is a binding as the footer names it. Clicking it presses the key.
type hint struct {
	*binding
	text string // the label, as far as there is room
}

// hints is the bindings that are offered now, until the next call.
func (f *frame) hints(bindings []binding) []hint {
	hints := f.offered[:0]
	for i := range bindings {
		switch b := &bindings[i]; {
		case b.off, b.offer == unnamed:
		case b.offer == foremost:
			hints = slices.Insert(hints, 0, hint{b, f.words.Text(b.label)})
		default:
			hints = append(hints, hint{b, f.words.Text(b.label)})
		}
	}
	return hints
}

const hintGap = 2

// valueKeys is a hint's key for all those that raise a value.
const valueKeys key = "3-a"

// phoneWidth is the width under which a footer names only the keys that a phone has.
const phoneWidth = 60

// maxKeycaps is the most pieces that a name has.
const maxKeycaps = 2

// A keycap is a piece of a hint's name, and the key that a click on it presses.
type keycap struct {
	text string
	key  key
}

// keycaps is a hint's name, until the next call. It is empty if a phone has nothing
// to press for it.
func (f *frame) keycaps(k key) []keycap {
	var keyboard, phone []keycap
	name := f.name[:0]
	sideways := []keycap{{"←", "left"}, {"→", "right"}}
	switch k {
	case "down":
		keyboard = []keycap{{"↑", "up"}, {"↓", "down"}}
		phone = f.ifStandIns(keycap{"1/", "up"}, keycap{"2", "down"})
	case "right":
		keyboard, phone = sideways, f.ifStandIns(keycap{"3/", "left"}, keycap{"4", "right"})
	case "esc":
		keyboard, phone = []keycap{{"esc", k}}, f.ifStandIns(keycap{"0", k})
	case valueKeys:
		keyboard, phone = sideways, []keycap{{string(k), "right"}}
	case "tab", "ctrl+u":
		keyboard = []keycap{{string(k), k}}
	default:
		return append(name, keycap{string(k), k})
	}
	return append(name, either(f.Bounds().W < phoneWidth, phone, keyboard)...)
}

func (f *frame) ifStandIns(caps ...keycap) []keycap {
	if !f.standIns {
		return nil
	}
	return caps
}

// hintSpans is room for the longest hint's line.
type hintSpans [maxKeycaps + 2]canvas.Span

// hintLine draws a hint that has no name as a button.
func (f *frame) hintLine(room *hintSpans, h hint) canvas.Line {
	line := canvas.Line(room[:0])
	for _, c := range f.keycaps(h.key) {
		line = append(line, canvas.Span{Style: canvas.Strong, Text: c.text})
	}
	switch {
	case len(line) == 0:
		return append(line, canvas.Span{Style: canvas.Strong, Text: "[" + h.text + "]"})
	case h.text == "":
		return line
	}
	return append(line, canvas.Span{Style: canvas.Muted, Text: " "}, canvas.Span{Style: canvas.Muted, Text: h.text})
}

func (f *frame) widthOf(hints ...hint) int {
	var room hintSpans
	width := -hintGap
	for _, h := range hints {
		width += f.hintLine(&room, h).Width() + hintGap
	}
	return width
}

// fitting makes hints fit, working from the end. It drops the spare ones, then takes
// the short labels, and then leaves bare keys, but for the way back and the menu. No other key is ever dropped.
func (f *frame) fitting(width int, hints []hint) []hint {
	hints = slices.DeleteFunc(hints, func(h hint) bool { return h.offer == spare && len(f.keycaps(h.key)) == 0 })
	over := f.widthOf(hints...) - width
	for i := len(hints) - 1; i >= 0 && over > 0; i-- {
		if hints[i].offer == spare {
			over -= f.widthOf(hints[i]) + hintGap
			hints = slices.Delete(hints, i, i+1)
		}
	}
	for i := len(hints) - 1; i >= 0 && over > 0 && f.widthOf(hints...) > width; i-- {
		hints[i].text = f.words.Text(narrate.Short(hints[i].label))
	}
	for i := len(hints) - 1; i >= 0 && over > 0 && f.widthOf(hints...) > width; i-- {
		if len(f.keycaps(hints[i].key)) > 0 && hints[i].key != "esc" && hints[i].key != "m" {
			hints[i].text = ""
		}
	}
	return hints
}

func (f *frame) hintsIn(row canvas.Rect, hints []hint) {
	for _, h := range f.fitting(row.W, hints) {
		f.hint(row.CutLeft(f.widthOf(h)), h)
		row.CutLeft(hintGap)
	}
}

// mostHints is four keys and the menu, which teaches the rest.
const mostHints = 5

// fewest drops spare hints, from the end, while they are too many to take in.
func fewest(hints []hint) []hint {
	for i := len(hints) - 1; i >= 0 && len(hints) > mostHints; i-- {
		if hints[i].offer == spare {
			hints = slices.Delete(hints, i, i+1)
		}
	}
	return hints
}

// drawFooter names as many of a page's keys as fit.
func (f *frame) drawFooter(bindings []binding, p page) {
	row, hints := f.footer, f.hints(bindings)
	pinner, pins := p.(footerPinner)
	if pins {
		hints = fewest(hints)
	}
	hints = f.fitting(row.W, hints)
	for i, h := range slices.Backward(hints) {
		if pins && pinner.pins(h.key) {
			f.hint(row.CutRight(f.widthOf(h)), h)
			row.CutRight(hintGap)
			hints = slices.Delete(hints, i, i+1)
		}
	}
	f.hintsIn(row, hints)
}

// hint draws one hint. A click on its label presses the last key of its name, and one
// that misses by a cell counts too.
func (f *frame) hint(area canvas.Rect, h hint) {
	f.Left(area, f.hintLine(new(hintSpans), h))
	target, caps := area.Inset(-1, 0), f.keycaps(h.key)
	for i := range len(caps) - 1 {
		width := canvas.Width(caps[i].text)
		if i == 0 {
			width++
		}
		f.onClickPress(target.CutLeft(width), caps[i].key)
	}
	k := h.key
	if len(caps) > 0 {
		k = caps[len(caps)-1].key
	}
	f.onClickPress(target, k)
}
