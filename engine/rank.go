package engine

import "slices"

// Rank is a finishing place, and so the next round's rank. The President is 0.
type Rank int8

// NoRank is everyone's rank in a game's first round.
const NoRank Rank = -1

// Points is what finishing in a place earns under these rules (6.3, 10.13).
func (r Rules) Points(place Rank) int {
	switch {
	case place == NoRank:
		return 0
	case r.ScorePlaces:
		return int(r.LastRank() - place)
	}
	return max(0, 2-int(place))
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

// WinnerAfter is the seat that wins a game of so many rounds, the last of which finished in
// this order and left these points by seat, or NoSeat if the game goes on (6.3, 10.13).
func (r Rules) WinnerAfter(rounds int, finish []Seat, points []int) Seat {
	first := slices.IndexFunc(finish, func(seat Seat) bool { return r.Target > 0 && points[seat] >= r.Target })
	switch {
	case first < 0 && (r.Rounds == 0 || rounds < r.Rounds):
		return NoSeat
	case r.Rounds == 0 && !r.ScorePlaces:
		return finish[first]
	}
	return slices.MaxFunc(finish, func(a, b Seat) int { return points[a] - points[b] }) // the first of equals
}
