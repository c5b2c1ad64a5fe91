package narrate

import (
	"slices"
	"strings"

	"president/engine"
	"president/engine/message"
	"president/table"
)

// Move tells a move and what it brought about: Long and Spoken.
func (c Cast) Move(step engine.Step) Words {
	p, tellings := c.Printer, c.tellings(step)
	about := c.aboutSeat(message.Message{}, step.Seat).With("cards", step.Cards)
	says := func(key message.Key) message.Message { return message.Message{Key: key, Values: about.Values} }
	var long Line
	spoken := says("move.passes")
	if step.Play.IsPass() {
		long = p.Line(says("move.passed"), Muted, Muted)
	} else {
		long = p.Line(withEvents(says("move.played"), c.Rules.Events(step)), Plain, Plain)
		spoken = says("move.plays").With("play", PlayName(c.Rules, step.Play))
		if p.brief && c.StandIn == "" {
			spoken = says("move.brief").With("typed", engine.Typed(typed(c.Rules, step.Cards)))
		}
	}
	for _, t := range tellings {
		if p.isTold(t.event, inLog) {
			long = p.Line(t.In(inLog).With("move", long), Plain, t.role())
		}
	}
	return Words{Long: long, Spoken: p.spokenMove(c.credited(spoken, step.Seat), tellings)}
}

// Note is a move and what it brought about, for a written record.
func (c Cast) Note(step engine.Step) string {
	p, tellings := c.Printer, c.tellings(step)
	note := c.aboutSeat(message.New("move.note-pass"), step.Seat)
	if !step.Play.IsPass() {
		note = c.aboutSeat(message.New("move.note-play"), step.Seat).With("cards", step.Cards)
	}
	for _, last := range []bool{false, true} {
		for _, t := range tellings {
			if t.givesPlace() == last && p.isTold(t.event, asNote) {
				note = message.New("move.note").With("move", note).With("note", t.In(asNote))
			}
		}
	}
	return p.Text(note)
}

// credited names what moved for the reader, if they did not.
func (c Cast) credited(m message.Message, seat engine.Seat) message.Message {
	if seat != c.You || c.StandIn == "" {
		return m
	}
	return m.In("for").With("by", message.New(c.StandIn))
}

// spokenMove is a move's sentence, and a line for each thing that it brought about.
func (p *Printer) spokenMove(move message.Message, tellings []telling) string {
	lines := []string{""}
	for _, t := range tellings {
		if p.isTold(t.event, asAside) {
			move = t.In(asAside).With("move", move)
		}
		if sentence := p.Text(t.Message); sentence != "" {
			lines = append(lines, sentence)
		}
	}
	lines[0] = p.Text(message.New("move.sentence").With("move", move))
	return strings.Join(lines, "\n")
}

// LastMove tells where a seat finished, or else what it last did in a trick or
// had done to it: Long and Short.
func (c Cast) LastMove(seat engine.Seat, trick []engine.Step, round *engine.View) Words {
	p := c.Printer
	if place := round.Place(seat); place != engine.NoRank {
		m, role := message.New("last-move.out"), Good
		if how := c.Demotion(round, seat).Short; how != nil {
			m, role = message.New("last-move.demoted").With("how", how), Bad
		}
		return p.bothLengths(m.With("place", placeOrdinal(place)).With("title", c.Titles.Of(c.Rules, place)), role)
	}
	for _, step := range slices.Backward(trick) {
		events := c.Rules.Events(step)
		for _, e := range events {
			if e.Seats.Has(seat) && p.isTold(e.Name, asMark) {
				return p.bothLengths(c.aboutSeat(c.account(e, step), seat).In(asMark), Bad)
			}
		}
		switch {
		case step.Seat != seat:
		case step.Play.IsPass():
			return p.bothLengths(message.New("last-move.passed"), Muted)
		default:
			m := withEvents(message.New("last-move.played"), events).With("cards", briefly(Plain, c.Rules, step.Cards))
			return Words{Long: p.Line(m, Plain, Plain), Short: p.tersely(c.Rules, step)}
		}
	}
	return Words{}
}

// Swap tells of cards that changed hands. Short is what the reader did, with no
// subject, and Short and Spoken are empty unless the reader took part.
func (c Cast) Swap(s engine.Swap) Words {
	p := c.Printer
	about := c.aboutSeat(message.Message{}, s.From).Whom(c.Person(s.To)).With("cards", s.Cards)
	says := func(key message.Key) message.Message { return message.Message{Key: key, Values: about.Values} }
	w := Words{Long: p.Line(says("move.gave"), Plain, Plain)}
	switch c.You {
	case s.From:
		w.Short = p.Line(says("move.you-gave"), Muted, Plain)
		w.Spoken = p.Text(c.credited(says("move.you-give").With("named", CardsName(c.Rules, s.Cards)), s.From))
	case s.To:
		w.Short = p.Line(says("move.you-got"), Muted, Plain)
		w.Spoken = p.Text(says("move.gives-you").With("named", CardsName(c.Rules, s.Cards)))
	}
	return w
}

// Pile is the cards in the middle during a round, and their caption: Long and
// Short. A finished trick stays until the next lead, and so does what the swap brought.
func (p *Printer) Pile(v *table.View) (engine.Cards, Words) {
	c := p.CastOf(v)
	cards, caption := c.pile(v)
	if steps := v.Round.Steps; len(steps) > 0 {
		for _, t := range c.tellings(steps[len(steps)-1]) {
			if p.isTold(t.event, asCaption) {
				m := t.In(asCaption)
				return cards, Words{Long: Sign.filled(p.Text(m)), Short: Sign.filled(p.Text(Short(m)))}
			}
		}
	}
	return cards, p.bothLengths(caption, Plain)
}

// pile has the caption for when the last move did nothing unusual.
func (c Cast) pile(v *table.View) (cards engine.Cards, caption message.Message) {
	trick := v.Round.LastTrick()
	for _, step := range slices.Backward(trick) {
		switch {
		case step.Play.IsPass():
		case trick[len(trick)-1].Taker != engine.NoSeat:
			return step.Cards, c.aboutSeat(message.New("pile-caption.taken"), step.Seat)
		default:
			return step.Cards, caption // the seat tells whose it is
		}
	}
	for _, swap := range v.Round.Swaps {
		if swap.To == c.You {
			return swap.Cards, c.aboutSeat(message.New("pile-caption.given"), swap.From)
		}
	}
	switch {
	case v.Phase == table.Swapping:
		return nil, message.New("pile-caption.swap")
	case v.Round.Turn == engine.NoSeat:
		return nil, caption
	}
	return nil, c.aboutSeat(message.New("pile-caption.to-lead"), v.Round.Turn)
}
