package screen

import (
	"math"

	"president/server/internal/screen/canvas"
)

// scroller is a place in lines that may be too many for their room.
type scroller struct {
	scroll  int  // the first line in view
	rows    int  // in view, as last drawn
	more    bool // there are lines out of view
	percent int  // of the lines that are in view or above it
}

func (s *scroller) scrolling() binding {
	return binding{
		key: "down", also: []key{"up", "home", "end", "pgup", "pgdown"}, do: s.move,
		offer: named.when(s.more), label: say("keys.more").Int("percent", s.percent),
	}
}

func (s *scroller) move(e *env) {
	switch e.pressed {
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
	case "pgdown":
		s.scroll += s.rows
	}
}

// show draws the lines in view.
func (s *scroller) show(f *frame, r canvas.Rect, lines []canvas.Line) {
	s.rows, s.scroll = r.H, max(0, min(s.scroll, len(lines)-r.H))
	s.percent = 100 * (s.scroll + r.H) / max(1, len(lines))
	for i, line := range lines[s.scroll:] {
		f.Left(r.Row(i), line)
	}
	s.more = len(lines) > r.H
}
