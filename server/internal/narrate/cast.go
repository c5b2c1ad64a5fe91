package narrate

import (
	"cmp"

	"president/engine"
	"president/engine/message"
	"president/table"
)

// Cast is the players of one round, as one reader hears of them.
type Cast struct {
	Printer *Printer

	Rules engine.Rules
	Names []string    // by seat
	You   engine.Seat // the reader's, or NoSeat

	Titles table.Titles // the group's own, if it has any

	StandIn message.Key // what made the reader's move or gift, if they did not
}

// CastOf is the players at a table, for the person whose view it is. A seat
// keeps the name of someone who played the round out and left.
func (p *Printer) CastOf(v *table.View) Cast {
	c := Cast{Printer: p, Rules: v.Rules, Names: make([]string, len(v.Seats)), You: v.You, Titles: v.Options.Titles}
	for i, seat := range v.Seats {
		c.Names[i] = cmp.Or(seat.Left, seat.Name)
	}
	return c
}

func (c Cast) title(rank engine.Rank) string { return c.Printer.Text(c.Titles.Of(c.Rules, rank)) }

// Who names a seat at the start of a sentence.
func (c Cast) Who(seat engine.Seat) string { return c.Printer.Text(Subject(c.Person(seat))) }

// Person is whoever has a seat, for a sentence about them.
func (c Cast) Person(seat engine.Seat) message.Person {
	return message.Person{Name: c.Names[seat], You: seat == c.You}
}

// Subject is someone's name where it starts a line.
func Subject(who message.Person) message.Message { return message.New("naming.subject").Who(who) }

// Listed is someone's name in a list.
func Listed(who message.Person) message.Message { return message.New("naming.listed").Who(who) }
