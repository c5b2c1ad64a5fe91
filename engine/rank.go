package engine

import "slices"

// Rank is a finishing place, and so the next round's rank. The President is 0.
type Rank int8

// NoRank is everyone's rank in a game's first round.
const NoRank Rank = -1

// Points is what finishing in this place earns under scoring=top-two (6.3).
func (r Rank) Points() int {
	switch r {
	case 0:
		return 2
	case 1:
		return 1
	}
	return 0
}

// Points is what finishing in a place earns under these rules (6.3, 10.13).
func (r Rules) Points(place Rank) int {
	if r.ScorePlaces && place != NoRank {
		return int(r.LastRank() - place)
	}
	return place.Points()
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
func (r Rules) titleInEnglish(rank Rank) string {
	last, large := r.LastRank(), r.Seats >= 5
	switch {
	case rank == NoRank:
		return ""
	case r.Titles == TycoonTitles:
		return r.tycoonTitle(rank)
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

func (r Rules) tycoonTitle(rank Rank) string {
	switch last := r.LastRank(); {
	case rank == 0:
		return "Tycoon"
	case rank == last:
		return "Beggar"
	case rank == 1 && r.Seats > minSeats:
		return "Rich"
	case rank == last-1 && r.Seats > minSeats:
		return "Poor"
	}
	return "Commoner"
}

// Winner is the seat that wins the game by its target, with a round that finished in
// this order and left these points by seat, or NoSeat if nobody has reached it (6.3).
func (r Rules) Winner(finish []Seat, points []int) Seat { return r.WinnerAfter(0, finish, points) }

// WinnerAfter is [Rules.Winner] for a game that has had so many rounds, and may end
// for that reason too (10.13).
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
