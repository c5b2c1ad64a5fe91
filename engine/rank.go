package engine

// Rank is a finishing place, and so the next round's rank. The President is 0.
type Rank int8

// NoRank is everyone's rank in a game's first round.
const NoRank Rank = -1

// Points is what finishing in this place earns (6.3).
func (r Rank) Points() int {
	switch r {
	case 0:
		return 2
	case 1:
		return 1
	}
	return 0
}

// LastRank is the lowest rank at the table.
func (r Rules) LastRank() Rank { return Rank(r.Seats - 1) }

// SeatOf is where a rank sits in a ranked round (3.3).
func (r Rules) SeatOf(rank Rank) Seat {
	if r.OrderUp && rank > 0 {
		return Seat(r.Seats) - Seat(rank)
	}
	return Seat(rank)
}

// RankAt is the rank that sits in seat in a ranked round.
func (r Rules) RankAt(seat Seat) Rank {
	return Rank(r.SeatOf(Rank(seat))) // both orders are their own inverse
}

// Title names a rank (6.2). NoRank has no title.
func (r Rules) Title(rank Rank) string {
	last, large := r.LastRank(), r.Seats >= 5
	switch {
	case rank == NoRank:
		return ""
	case rank == 0:
		return "President"
	case rank == 1:
		return "VP"
	case rank == last && r.Titles == ProletarioTitles:
		return "Proletario"
	case rank == last:
		return "Scum"
	case r.Titles == ProletarioTitles, r.Titles == FullTitles && large && rank == 2:
		return "Secretary"
	case r.Titles != ClassicTitles && large && rank == last-1:
		return "Vice-Scum"
	}
	return "Citizen"
}

// Winner is the seat that wins the game with a round that finished in this
// order and left these points by seat, or NoSeat if the game goes on (6.3).
func (r Rules) Winner(finish []Seat, points []int) Seat {
	for _, seat := range finish {
		if r.Target > 0 && points[seat] >= r.Target {
			return seat
		}
	}
	return NoSeat
}
