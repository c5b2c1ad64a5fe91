package engine

import (
	"errors"
	"slices"
)

// Covered is what the clock or a bot did in a person's place.
type Covered struct {
	Gifts []Seat `json:"gifts,omitempty"` // by giver
	Moves []int  `json:"moves,omitempty"` // indexes into the record's moves
}

// With adds the gift or the move that a seat is about to make. It leaves c as it is.
func (c Covered) With(r *Round, seat Seat) Covered {
	if r.Giving().Has(seat) {
		c.Gifts = append(slices.Clip(c.Gifts), seat)
	} else {
		c.Moves = append(slices.Clip(c.Moves), len(r.steps))
	}
	return c
}

func (rec Record) checkCovered() error {
	if slices.ContainsFunc(rec.Covered.Moves, func(i int) bool { return i < 0 || i >= len(rec.Moves) }) ||
		slices.ContainsFunc(rec.Covered.Gifts, func(seat Seat) bool { return seat < 0 || int(seat) >= rec.Rules.Seats }) {
		return errors.New("covered names a move or a seat that the round lacks")
	}
	return nil
}
