package engine

import "math/bits"

// The sizes a table can have.
const (
	minSeats = 3
	MaxSeats = 12
)

// Seat is a place in the turn order, from 0. The next seat is on the left (3.1).
type Seat int8

// NoSeat stands for nobody: a watcher's seat, or the turn when there is none.
const NoSeat Seat = -1

// SeatSet is a set of seats.
type SeatSet uint16

// Has reports whether seat is in the set.
func (s SeatSet) Has(seat Seat) bool { return seat >= 0 && s&only(seat) != 0 }

// Len is the number of seats in the set.
func (s SeatSet) Len() int { return bits.OnesCount16(uint16(s)) }

func only(seat Seat) SeatSet { return 1 << (uint8(seat) % 16) }

// after is the first seat of the set to the left of seat, or seat itself if it
// is alone. The set must not be empty.
func (s SeatSet) after(seat Seat) Seat {
	from := int(seat) + 1
	return Seat((from + bits.TrailingZeros16(bits.RotateLeft16(uint16(s), -from))) & 15)
}
