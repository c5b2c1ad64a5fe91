package screen

import (
	"iter"

	"president/server/internal/screen/canvas"
)

// listCursor is the cursor in a list that may be longer than its window.
type listCursor struct {
	cursor, first int
	rows          int // in view
}

func (s *listCursor) moveTo(cursor, length int) { s.cursor = max(0, min(cursor, length-1)) }

// scrolling is the keys that move the cursor.
func (s *listCursor) scrolling(length int, offer offer) binding {
	return binding{key: "down", also: []key{"up", "pgup", "pgdown"}, off: length == 0, offer: offer, label: say("keys.choose"), do: func(e *env) {
		steps := map[key]int{"up": -1, "down": 1, "pgup": -s.rows, "pgdown": s.rows}
		s.moveTo(s.cursor+steps[e.pressed], length)
	}}
}

// visible brings the cursor into view, and yields each index that r shows with its row.
func (s *listCursor) visible(r canvas.Rect, length int) iter.Seq2[int, canvas.Rect] {
	s.rows = r.H
	s.first = max(0, s.cursor-r.H+1, min(s.first, s.cursor))
	return func(yield func(int, canvas.Rect) bool) {
		for i := s.first; i < min(length, s.first+r.H); i++ {
			if !yield(i, r.Row(i-s.first)) {
				return
			}
		}
	}
}
