package review

import (
	"slices"

	"president/engine"
	"president/lobby"
	"president/server/internal/narrate"
)

// Note takes one of the expert's verdicts, which may come in any order and more than once.
func (r *Reel) Note(v lobby.Verdict) {
	at := r.opening + v.Move
	if v.Gift {
		at = slices.IndexFunc(r.moments, func(m moment) bool { return m.swap != nil && m.swap.From == v.Seat })
	}
	r.moments[at].verdict = &v
}

// Judged reports whether the expert has seen the whole round.
func (r *Reel) Judged() bool { return r.waiting(engine.NoSeat) == 0 }

// waiting is how many of a seat's moves are yet to be judged, or of all for NoSeat.
// A gift is judged before its giver's moves.
func (r *Reel) waiting(seat engine.Seat) (moves int) {
	for _, m := range r.moments {
		if m.step != nil && m.verdict == nil && (seat == engine.NoSeat || m.step.Seat == seat) {
			moves++
		}
	}
	return moves
}

// marks is how many of a seat's moves and gifts are marked, or of all for NoSeat.
func (r *Reel) marks(seat engine.Seat) (n int) {
	for _, m := range r.moments {
		if m.marked() && (seat == engine.NoSeat || m.verdict.Seat == seat) {
			n++
		}
	}
	return n
}

// accuracy is known once all of a seat's moves are judged, if it had anything at stake.
func (r *Reel) accuracy(seat engine.Seat) (percent int, known bool) {
	var verdicts []lobby.Verdict
	for _, m := range r.moments {
		if m.verdict != nil {
			verdicts = append(verdicts, *m.verdict)
		}
	}
	percent, known = lobby.Accuracy(verdicts, seat)
	return percent, known && r.waiting(seat) == 0
}

// mark describes the moment that the reel is at, which must be marked.
func (r *Reel) mark() narrate.Mark {
	now := r.moments[r.at]
	v := now.verdict
	mark := narrate.Mark{Seat: v.Seat, Hand: now.hands[v.Seat], Better: v.Better, Loss: v.Loss}
	if v.Gift {
		mark.Gift = now.swap.Cards
	} else {
		mark.Steps = r.moments[r.last()].round.Steps[v.Move:]
	}
	return mark
}
