package screen

import (
	"errors"
	"slices"

	"president/engine"
	"president/table"
)

const lateFlight = "Too late to fly. You keep your cards."

func canFly(v *table.View) bool { return v != nil && slices.ContainsFunc(v.Round.Legal, v.Round.Flies) }

// samePile reports whether nothing but passes lie between two views of a trick.
func samePile(before, now *table.View) bool {
	return before != nil && now != nil && before.Code == now.Code && before.Rounds == now.Rounds &&
		now.Round.Trick.Open() &&
		!slices.ContainsFunc(now.Round.Steps[len(before.Round.Steps):], func(s engine.Step) bool { return !s.Play.IsPass() })
}

func flightHasCome(before, now *table.View) bool {
	return canFly(now) && (!canFly(before) || !samePile(before, now))
}

// fly makes the flight on show. A pass that got in first moves the position on
// and leaves the pile as it was, so the flight is sent again.
func (p *tablePage) fly() {
	cards := p.picker.Flight()
	switch {
	case cards == nil && p.missedFlight:
		p.problem, p.toldLate = lateFlight, true
		return
	case cards == nil:
		p.problem = "Nothing to fly: you must complete four of a kind"
		return
	}
	for {
		seen := p.view.Table
		err := p.session.Play(cards, seen.Position)
		if !errors.Is(err, table.ErrMovedOn) {
			p.try(err)
			return
		}
		p.readNews()
		if now := p.view.Table; !samePile(seen, now) || now.Position == seen.Position {
			p.problem, p.toldLate = lateFlight, true
			return
		}
	}
}

// lingering is what stays of the problem as the table moves on. A flight is
// missed when moves come fast, so the word of it outlasts one, unless it would
// hide a new chance.
func (m *model) lingering() string {
	fresh := m.toldLate && m.problem == lateFlight
	m.toldLate = false
	switch now := m.view.Table; {
	case !fresh || canFly(now):
		return ""
	case mustAct(now):
		return lateFlight + " Your turn."
	}
	return lateFlight
}

// noteFlight remembers a flight that has gone, until your next move or chance,
// since the key for it may already be on its way.
func (m *model) noteFlight(before, now *table.View) {
	switch {
	case before == nil || now == nil || canFly(now) || len(before.Round.Hand) != len(now.Round.Hand):
		m.missedFlight = false
	case canFly(before):
		m.missedFlight = true
	}
}
