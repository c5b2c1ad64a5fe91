package table

import (
	"time"

	"president/engine"
	"president/engine/message"
)

// Before other people, a pass made for a player takes a time between these, at any
// pace: about as long as a person who had a choice.
const (
	shortestMoment = 700 * time.Millisecond
	longestMoment  = 3500 * time.Millisecond
)

var (
	errNoTrick = message.New("refusal.no-trick")
	errNoCards = message.New("refusal.no-cards")
)

func (c Connection) apply(t *Table) error {
	p, err := t.find(c.Player)
	if err == nil && (p.autoPass != c.AutoPass || p.reads != c.Reads) {
		p.autoPass, p.reads, t.effects.Changed = c.AutoPass, c.Reads, true
	}
	return err
}

func (c PassTrick) act(t *Table, id PlayerID) error {
	at, err := t.attendRound(id)
	if err != nil {
		return err
	}
	view := t.round.View(at)
	ledAt := t.position - Position(len(view.LastTrick())) + 1
	switch {
	case c.Undo:
	case t.scripted():
		return errScripted
	case t.phase() != Playing || !view.Trick.Open():
		return errNoTrick
	case c.At != AnyPosition && (c.At < ledAt || c.At > t.position):
		return ErrMovedOn
	case len(view.Hand) == 0:
		return errNoCards
	}
	t.seats[at].passesTrick, t.effects.Changed = !c.Undo, true
	if c.Undo || view.Turn != at {
		return nil
	}
	return Play{At: t.position}.act(t, id)
}

// endPassing calls off passing for the trick: everyone's as it ends, and that of a
// player who has just played cards after all.
func (t *Table) endPassing(mover engine.Seat, cards engine.Cards) {
	ended := t.round.Over() || !t.round.View(engine.NoSeat).Trick.Open()
	for at, s := range t.seats {
		if ended || engine.Seat(at) == mover && len(cards) > 0 {
			s.passesTrick = false
		}
	}
}

// passer is the seat on turn if the table is to pass for it (7.5, 7.6), or NoSeat.
func (t *Table) passer() engine.Seat {
	if t.phase() != Playing || t.scripted() {
		return engine.NoSeat
	}
	at := t.round.Turn()
	if s := t.seats[at]; s.attended() && (s.passesTrick || s.owner.autoPass && t.round.View(at).Legal[0].IsPass()) {
		return at
	}
	return engine.NoSeat
}

// drawMoment settles how long this position's pass will take. Most are short, as a person's are.
func (t *Table) drawMoment() {
	if t.moment == 0 && t.passer() != engine.NoSeat {
		t.moment = shortestMoment + time.Duration(t.rng.Float64()*t.rng.Float64()*float64(longestMoment-shortestMoment))
	}
}

// passAlarm rings when the table passes for a player, which is always before their clock runs out.
func (t *Table) passAlarm() alarm {
	at := t.passer()
	if at == engine.NoSeat {
		return alarm{}
	}
	timing, wait := t.timing(), t.moment
	longest := longestMoment
	if t.hasOnePerson() {
		wait = t.pauseFor(t.round.View(engine.NoSeat))
		if flyer, pause := t.nextBot(); flyer != engine.NoSeat {
			wait += pause // a quick pass would take away the bot's flight
		}
		wait = timing.paced(wait)
		longest = wait
	}
	if room := timing.Turn * 9 / 10; room > 0 && room < longest {
		wait = time.Duration(float64(wait) * float64(room) / float64(longest))
	}
	return alarm{t.since.Add(wait), func() { t.passFor(at) }}
}

// passFor leaves the count of timeouts alone, since the pass does not show that anyone is there.
func (t *Table) passFor(at engine.Seat) {
	t.lineup[at].AutoPasses++ // first, as the move may end the round
	t.mustAct(at, nil)
}
