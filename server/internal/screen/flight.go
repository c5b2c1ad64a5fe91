package screen

import (
	"errors"
	"slices"

	"president/engine"
	"president/engine/message"
	"president/table"
)

const lateFlight = "keyrefusal.late-flight"

func canFly(v *table.View) bool {
	return v != nil && !v.Passing && slices.ContainsFunc(v.Round.Legal, v.Round.Flies)
}

// samePile reports whether nothing but passes lie between two views of a trick.
func samePile(before, now *table.View) bool {
	return before != nil && now != nil && before.Code == now.Code && before.Rounds == now.Rounds &&
		now.Round.Trick.Open() &&
		!slices.ContainsFunc(now.Round.Steps[len(before.Round.Steps):], func(s engine.Step) bool { return !s.Play.IsPass() })
}

func flightHasCome(before, now *table.View) bool {
	return canFly(now) && (!canFly(before) || !samePile(before, now))
}

// fly makes the flight on show.
func (p *tablePage) fly(e *env) {
	cards := p.picker.Flight()
	switch {
	case cards == nil && p.state.flight.missed:
		p.refuseLateFlight(e)
	case cards == nil:
		e.refuse(say("keyrefusal.no-flight"))
	case !p.asksAboutFoul(e, cards):
		if !p.asksWhatGoes(cards) {
			p.sendFlight(e, cards, nil)
		}
	}
}

// sendFlight sends a flight. A pass that got in first moves the position on and
// leaves the pile as it was, so the flight is sent again.
func (p *tablePage) sendFlight(e *env, cards, with engine.Cards) {
	for {
		seen := e.view.Table
		err := e.session.Act(table.Play{Cards: cards, With: with, At: seen.Position})
		if !errors.Is(err, table.ErrMovedOn) {
			e.try(err)
			return
		}
		p.state.readNews()
		if now := e.view.Table; !samePile(seen, now) || now.Position == seen.Position {
			p.refuseLateFlight(e)
			return
		}
	}
}

func (p *tablePage) refuseLateFlight(e *env) {
	e.refuse(say(lateFlight))
	p.state.flight.told = true
}

// missedFlight follows a chance to fly that has gone unused.
type missedFlight struct {
	missed bool // until the player's next move or chance: the key may already be on its way
	told   bool // the player has been told so since their last key, and the last move at the table
}

func (m *missedFlight) update(before, now *table.View) {
	switch {
	case before == nil || now == nil || canFly(now) || len(before.Round.Hand) != len(now.Round.Hand):
		m.missed = false
	case canFly(before):
		m.missed = true
	}
}

// problemAfterMove is the refusal to show once the table has moved on. Flights
// are missed when moves come fast, so that refusal alone stays for one more
// move, unless it would hide a new chance to fly.
func (m *missedFlight) problemAfterMove(now *table.View) message.Message {
	told := m.told
	if m.told = false; !told || canFly(now) {
		return message.Message{}
	}
	return say(lateFlight).If(mustAct(now), "turn")
}
