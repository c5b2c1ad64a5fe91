package review

import (
	"president/engine"
	"president/table"
)

// Retry is the position on show, for the seat that chooses in it, or else for the subject.
// From the finish it is the whole round.
func (r *Reel) Retry() table.Retry {
	from := table.Retry{Record: r.record, Titles: r.titles, Seat: r.subject}
	switch m := r.moments[r.at]; {
	case m.step != nil:
		from.Seat, from.Swaps, from.Moves = m.step.Seat, len(r.record.Swaps), r.at-r.opening
	case m.swap != nil:
		from.Swaps = r.at
		if r.subject == engine.NoSeat || r.giverChose(*m.swap) {
			from.Seat = m.swap.From
		}
	case r.subject == engine.NoSeat:
		from.Seat = r.record.Moves[0].Seat
	}
	return from
}

// giverChose reports whether a swap's giver picked its cards.
func (r *Reel) giverChose(swap engine.Swap) bool {
	return r.record.Ranks[swap.From] < r.record.Ranks[swap.To]
}
