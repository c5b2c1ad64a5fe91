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

// presidentsSeat is where the President sits in every ranked round (3.3, 11.5).
const presidentsSeat Seat = 0

// Ranks is the rank of each seat in a round, or none if it is unranked.
type Ranks []Rank

// SeatOf is where a rank sits.
func (rs Ranks) SeatOf(rank Rank) Seat { return Seat(slices.Index(rs, rank)) }

// Ranks is the seating of 3.3. Under order=fixed it is only one of those that can come about.
func (r Rules) Ranks() Ranks {
	ranks := make(Ranks, r.Seats)
	for seat := range ranks {
		ranks[seat] = Rank(r.SeatOf(Rank(seat))) // both orders are their own inverse
	}
	return ranks
}

// SeatOf is where a rank sits in [Rules.Ranks].
func (r Rules) SeatOf(rank Rank) Seat {
	if r.Order == OrderUp && rank > 0 {
		return Seat(r.Seats) - Seat(rank)
	}
	return Seat(rank)
}

// Reseat is the ranks of the round that follows one with this finish. Whoever came in a
// place has the seat of that rank in them.
func (r Rules) Reseat(finish []Seat) Ranks {
	ranks := r.Ranks()
	for place, seat := range finish {
		if r.Order == OrderFixed {
			ranks[(int(seat-finish[0])+r.Seats)%r.Seats] = Rank(place)
		}
	}
	return ranks
}

// allows reports whether a ranked round can have these ranks.
func (r Rules) allows(ranks Ranks) bool {
	if r.Order == OrderFixed {
		return ranks[presidentsSeat] == 0 && slices.Equal(slices.Sorted(slices.Values(ranks)), r.Ranks())
	}
	return slices.Equal(ranks, r.Ranks())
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
