package narrate

import (
	"slices"

	"president/engine"
	"president/engine/message"
)

// Demotion tells why a seat was sent to the last places (10.10, 10.11): Long, and Short
// in a word. It is empty for any other seat.
func (c Cast) Demotion(round *engine.View, seat engine.Seat) Words {
	if !slices.Contains(round.Demoted, seat) {
		return Words{}
	}
	m := message.New("demotion.fell").With("first", c.Titles.Of(c.Rules, 0))
	for _, step := range round.Steps {
		if step.Seat == seat && step.Effects.Has(engine.FinishesFoul) {
			m = message.New("demotion.foul").With("card", c.Rules.FoulCard(step))
		}
	}
	m = c.aboutSeat(m, seat).With("place", placeOrdinal(round.Place(seat)))
	return Words{Long: c.Printer.Line(m, Plain, Bad), Short: c.Printer.Line(Short(m), Bad, Bad)}
}
