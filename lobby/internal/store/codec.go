package store

import (
	"errors"
	"slices"

	"president/engine"
)

// A round's play is stored as a tenth of its JSON, in bytes:
//
//	the number of ranks, then each rank
//	for each seat, its hand as a group
//	the number of swaps, then each as its receiver and a group
//	the number of seats, then the finish
//	each move as a group, to the end
//
// A group is a seat, a count and that many cards. A card is four times its value
// (0 for a 3) plus its suit (clubs, diamonds, hearts, spades); XB is 52 and XR 56.
// A gift or a move that was made in a person's place has coveredBit set in its seat.
// A move with partingBit set there is followed by its gift and its discard, each a count and cards.

const (
	coveredBit = 0x80
	partingBit = 0x40
)

var errBadPlay = errors.New("its moves cannot be read")

func appendList[T ~int8](data []byte, list []T) []byte {
	data = append(data, byte(len(list)))
	for _, item := range list {
		data = append(data, byte(item))
	}
	return data
}

func mover(seat engine.Seat, covered bool) byte {
	if covered {
		return byte(seat) | coveredBit
	}
	return byte(seat)
}

func encodePlay(rec engine.Record) []byte {
	data := appendList(nil, rec.Ranks)
	for seat, hand := range rec.Hands {
		data = appendList(append(data, byte(seat)), hand)
	}
	data = append(data, byte(len(rec.Swaps)))
	for _, swap := range rec.Swaps {
		data = appendList(append(data, byte(swap.To), mover(swap.From, slices.Contains(rec.Covered.Gifts, swap.From))), swap.Cards)
	}
	data = appendList(data, rec.Finish)
	for i, move := range rec.Moves {
		seat := mover(move.Seat, slices.Contains(rec.Covered.Moves, i))
		if len(move.With()) == 0 {
			data = appendList(append(data, seat), move.Cards)
		} else {
			data = appendList(appendList(appendList(append(data, seat|partingBit), move.Cards), move.Give), move.Discard)
		}
	}
	return data
}

// decoder reads bytes, and remembers whether any was missing or out of range.
type decoder struct {
	data  []byte
	seats int
	bad   bool
}

func (d *decoder) below(limit int) int {
	if len(d.data) == 0 || int(d.data[0]) >= limit {
		d.data, d.bad = nil, true
		return 0
	}
	b := d.data[0]
	d.data = d.data[1:]
	return int(b)
}

func (d *decoder) count() int { return d.below(256) }

func (d *decoder) seat() engine.Seat { return engine.Seat(d.below(d.seats)) }

func (d *decoder) cards() engine.Cards { return list[engine.Card](d, int(engine.ColourJokerCard)+1) }

func (d *decoder) group() (move engine.Move, covered bool) {
	seat := d.count()
	move = engine.Move{Seat: engine.Seat(seat &^ (coveredBit | partingBit)), Cards: d.cards()}
	if seat&partingBit != 0 {
		move.Give, move.Discard = d.cards(), d.cards()
	}
	d.bad = d.bad || int(move.Seat) >= d.seats
	return move, seat&coveredBit != 0
}

func list[T ~int8](d *decoder, limit int) (items []T) {
	for range d.count() {
		items = append(items, T(d.below(limit)))
	}
	return items
}

// decodePlay fills in a record that already has its rules.
func decodePlay(data []byte, rec *engine.Record) error {
	d := &decoder{data: data, seats: rec.Rules.Seats}
	rec.Version, rec.Ranks, rec.Swaps = engine.RecordVersion, list[engine.Rank](d, d.seats), []engine.Swap{}
	for range d.seats {
		hand, _ := d.group()
		rec.Hands = append(rec.Hands, hand.Cards)
	}
	for range d.count() {
		to := d.seat()
		gift, covered := d.group()
		if covered {
			rec.Covered.Gifts = append(rec.Covered.Gifts, gift.Seat)
		}
		rec.Swaps = append(rec.Swaps, engine.Swap{From: gift.Seat, To: to, Cards: gift.Cards})
	}
	rec.Finish = list[engine.Seat](d, d.seats)
	for len(d.data) > 0 {
		move, covered := d.group()
		if covered {
			rec.Covered.Moves = append(rec.Covered.Moves, len(rec.Moves))
		}
		rec.Moves = append(rec.Moves, move)
	}
	if d.bad {
		return errBadPlay
	}
	return nil
}
