package screen

import (
	"slices"

	"president/server/internal/screen/canvas"
)

// A hint names a key in the footer. Clicking it presses the key.
type hint struct {
	key   key
	label string
	extra bool // left out when room is short
}

const hintGap = 2

func (h hint) name() string {
	switch h.key {
	case "right":
		return "←→"
	case "down":
		return "↑↓"
	}
	return string(h.key)
}

func (h hint) width() int { return canvas.Width(h.name()) + 1 + canvas.Width(h.label) }

func widthOf(hints []hint) int {
	width := -hintGap
	for _, h := range hints {
		width += h.width() + hintGap
	}
	return width
}

// fitting drops hints from the end, the extra ones first, until the rest fit.
func fitting(width int, hints []hint) []hint {
	for len(hints) > 1 && widthOf(hints) > width {
		drop := len(hints) - 1
		for i, h := range hints {
			if h.extra {
				drop = i
			}
		}
		hints = slices.Delete(hints, drop, drop+1)
	}
	return hints
}

// hints fills the footer with as many hints as fit, in order.
func (f *frame) hints(hints ...hint) { f.hintsIn(f.footer, hints) }

func (f *frame) hintsIn(row canvas.Rect, hints []hint) {
	for _, h := range fitting(row.W, hints) {
		f.hint(row.CutLeft(h.width()), h)
		row.CutLeft(hintGap)
	}
}

// hintsAround is hints, but those for the pinned keys go to the right edge,
// where they keep their places as the others come and go.
func (f *frame) hintsAround(hints []hint, pinned ...key) {
	row, hints := f.footer, fitting(f.footer.W, hints)
	for i, h := range slices.Backward(hints) {
		if slices.Contains(pinned, h.key) {
			f.hint(row.CutRight(h.width()), h)
			row.CutRight(hintGap)
			hints = slices.Delete(hints, i, i+1)
		}
	}
	f.hintsIn(row, hints)
}

func (f *frame) hint(area canvas.Rect, h hint) {
	f.Left(area, canvas.Line{{Style: canvas.Strong, Text: h.name()}, {Style: canvas.Muted, Text: " "}, {Style: canvas.Muted, Text: h.label}})
	f.onClick(area, func() { f.press(h.key) })
}
