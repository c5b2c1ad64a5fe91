package narrate

import (
	"strings"

	"president/engine"
	"president/table"
)

// Cast is the players of one round, as one reader hears of them.
type Cast struct {
	Rules engine.Rules
	Names []string    // by seat
	You   engine.Seat // the reader's, or NoSeat
}

// CastOf is the players at a table, for the person whose view it is.
func CastOf(v *table.View) Cast {
	c := Cast{Rules: v.Rules, Names: make([]string, len(v.Seats)), You: v.You}
	for i, seat := range v.Seats {
		c.Names[i] = seat.Name
	}
	return c
}

// Who names a seat at the start of a sentence.
func (c Cast) Who(seat engine.Seat) string {
	if seat == c.You {
		return "You"
	}
	return c.Names[seat]
}

// does starts a sentence with a seat and a regular verb: "You take", "ann takes".
func (c Cast) does(seat engine.Seat, verb string) string {
	switch {
	case seat == c.You:
	case strings.HasSuffix(verb, "s"), strings.HasSuffix(verb, "sh"):
		verb += "es"
	default:
		verb += "s"
	}
	return c.Who(seat) + " " + verb
}
