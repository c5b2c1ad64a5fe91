package board

import (
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
	"president/table"
)

// Memo keeps the words for one view, since most frames are for a
// tick of the clock or a raised card, which change none of them. The zero Memo is ready.
type Memo struct {
	view         *table.View
	cast         narrate.Cast
	plates       []plate     // by seat
	pile         *pile       // nil until it is worded
	prompt, swap canvas.Line // likewise
	compact      bool        // the prompt is worded for a narrow screen
}

// turnTo forgets the words of any other view.
func (m *Memo) turnTo(view *table.View, words *phrase.Printer) {
	if m.view != view {
		m.view, m.pile, m.prompt, m.swap = view, nil, nil, nil
		m.cast = words.CastOf(view)
		m.plates = append(m.plates[:0], make([]plate, len(view.Seats))...)
	}
}
