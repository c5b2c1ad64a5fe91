package narrate

import (
	"slices"

	"president/engine"
	"president/engine/message"
)

// The wordings of an event, which catalogue/en.toml explains.
const (
	inLog     message.Form = "log"
	asAside   message.Form = "aside"
	asCaption message.Form = "caption"
	asMark    message.Form = "mark"
	asNote    message.Form = "note"
)

// telling is one thing that a move brought about, for one of the seats that it concerns.
type telling struct {
	message.Message
	event string
	seat  engine.Seat
}

// tellings is what a move brought about, in the order of telling.
func (c Cast) tellings(step engine.Step) (all []telling) {
	for _, e := range c.Rules.Events(step) {
		m := c.account(e, step)
		for i := range c.Names {
			if seat := engine.Seat((int(step.Seat) + i) % len(c.Names)); e.Seats.Has(seat) {
				all = append(all, telling{c.aboutSeat(m, seat), e.Name, seat})
			}
		}
	}
	return all
}

// account is an event in words, but for whom it is about.
func (c Cast) account(e engine.Event, step engine.Step) message.Message {
	m := withOrder(message.New(toldKey(e.Name)), &c.Rules, orderAfter(step)).If(step.Cleared, "cleared").
		With("first", c.Titles.Of(c.Rules, 0))
	m = withSuitsOf(m, step.Play.Suits())
	if step.Given > 0 {
		m = m.Count(step.Given).Whom(c.Person(step.To)).If(len(step.Give) > 0, "seen").With("gift", step.Give).With("named-gift", CardsName(c.Rules, step.Give))
	}
	if len(step.Discard) > 0 {
		m = m.With("discard", step.Discard).With("named-discard", CardsName(c.Rules, step.Discard))
	}
	if step.Effects.Has(engine.BeatsJoker) {
		m = m.With("spade", step.Cards[0].Face().Name())
	}
	if step.Place != engine.NoRank {
		m = m.With("place", placeOrdinal(step.Place)).With("title", c.Titles.Of(c.Rules, step.Place))
	}
	if step.Effects.Has(engine.FinishesFoul) {
		m = m.With("card", c.Rules.FoulCard(step))
	}
	return m
}

func toldKey(event string) message.Key { return "told." + message.Key(event) }

func (c Cast) aboutSeat(m message.Message, seat engine.Seat) message.Message {
	return m.Who(c.Person(seat))
}

// isTold reports whether the catalogue tells an event in some way.
func (p *Printer) isTold(event string, way message.Form) bool {
	return slices.ContainsFunc(p.words[toldKey(event)], func(w wording) bool { return slices.Contains(w.forms, way) })
}

// role is how the event stands out in the log.
func (t telling) role() Role {
	switch t.event {
	case "out":
		return Good
	case "foul", "fall":
		return Bad
	case "no-match":
		return Muted
	}
	return Strong
}

// givesPlace reports whether the event ends someone's round. A record notes those last.
func (t telling) givesPlace() bool { return t.role() == Good || t.role() == Bad }

// withEvents lets a move's events pick its wording, as in "flew" for "played".
func withEvents(m message.Message, events []engine.Event) message.Message {
	for _, e := range events {
		m = m.In(message.Form(e.Name))
	}
	return m
}

func placeOrdinal(place engine.Rank) message.Ordinal { return message.Ordinal(place + 1) }
