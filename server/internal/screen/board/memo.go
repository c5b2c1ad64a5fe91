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
	log          []canvas.Line // the latest step first
	moves        []wordedMove  // by seat
	plates       []plate       // by seat
	swap, prompt canvas.Line   // nil until they are worded
}

type wordedMove struct {
	long, short canvas.Line
	known       bool
}

// plate is a nameplate, and the room and the marks of a turn that it was made for.
type plate struct {
	line          canvas.Line
	width         int
	before, after string
}

// turnTo forgets the words of any other view. Those of the swap last a round.
func (m *Memo) turnTo(view *table.View, words *phrase.Printer) {
	if m.view != view {
		if was := m.view; was == nil || was.Code != view.Code || was.Rounds != view.Rounds || was.You != view.You || len(was.Round.Swaps) != len(view.Round.Swaps) {
			m.swap = nil
		}
		m.view, m.log, m.prompt = view, m.log[:0], nil
		m.cast = words.CastOf(view)
		m.moves = append(m.moves[:0], make([]wordedMove, len(view.Seats))...)
		m.plates = append(m.plates[:0], make([]plate, len(view.Seats))...)
	}
}
