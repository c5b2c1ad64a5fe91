package screen

import (
	"math"

	"president/server/internal/screen/canvas"
)

// scroller is a place in lines that may be too many for their room.
type scroller struct {
	scroll  int // the first line in view
	rows    int // in view, as last drawn
	percent int // of the lines that are in view or above it
}

func (s *scroller) press(k key) {
	switch k {
	case "up":
		s.scroll--
	case "down":
		s.scroll++
	case "home":
		s.scroll = 0
	case "end":
		s.scroll = math.MaxInt16 // drawing brings it back to the last screenful
	case "pgup":
		s.scroll -= s.rows
	case "pgdown", "space":
		s.scroll += s.rows
	}
}

// show draws the lines in view, and reports whether there are others.
func (s *scroller) show(f *frame, r canvas.Rect, lines []canvas.Line) bool {
	s.rows, s.scroll = r.H, max(0, min(s.scroll, len(lines)-r.H))
	s.percent = 100 * (s.scroll + r.H) / max(1, len(lines))
	for i, line := range lines[s.scroll:] {
		f.Left(r.Row(i), line)
	}
	return len(lines) > r.H
}
