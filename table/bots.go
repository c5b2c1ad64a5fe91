package table

import (
	"slices"
	"time"

	"president/engine"
	"president/engine/bot"
)

// pauses is how long a bot waits before it acts, until the pace scales it. They are for
// the people watching.
type pauses struct {
	play   time.Duration // new cards lie on the pile
	glance time.Duration // there is little to read: a pass, or the only person's own play
	lead   time.Duration // the trick just taken is still on the table, or the round has just turned
	deal   time.Duration // people look at a new hand, or at what the swap brought
}

var (
	usualPauses = pauses{play: 900 * time.Millisecond, glance: 900 * time.Millisecond, lead: 1700 * time.Millisecond, deal: 2500 * time.Millisecond}
	fastPauses  = pauses{play: 700 * time.Millisecond, glance: 200 * time.Millisecond, lead: 1000 * time.Millisecond, deal: 1200 * time.Millisecond}
)

const (
	flightPause = 1400 * time.Millisecond // about what a person needs to spot a flight
	fairMoment  = 3 * time.Second         // a person can fly on the play just made
)

func (t *Table) pauses() pauses {
	if t.config.Options.Pace == FastPace {
		return fastPauses
	}
	return usualPauses
}

// botAlarm rings when the next bot should think, or make the move that it has thought of.
// An expert thinks during its pause, and the others need no time.
func (t *Table) botAlarm() alarm {
	at, due := t.botDue()
	switch {
	case at == engine.NoSeat, t.thinking != engine.NoSeat:
		return alarm{}
	case t.answer != nil && t.answer.Seat == at:
		return alarm{due, func() {}} // Tick makes the move
	}
	if cue, cued := t.cueFor(at); cued {
		return alarm{due, func() {
			_ = t.moveBot(BotMove{Seat: at, Cards: cue.Cards, With: cue.With()}) // a script's test finds an illegal cue
		}}
	}
	if t.config.Bots == bot.Expert {
		due = t.since
	}
	return alarm{due, func() {
		t.thinking, t.effects.Think = at, &Think{t.config.Bots, t.round.View(at), t.position}
	}}
}

// botDue is the bot that acts next, or NoSeat, and when its pause ends.
func (t *Table) botDue() (engine.Seat, time.Time) {
	at, pause := t.nextBot()
	switch {
	case t.skipping, t.contestantIsOnTurn():
		pause = 0
	case t.config.Bots == bot.Expert && t.phase() == Swapping && t.round.Giving().Len() > 1:
		pause /= 2 // the other giver thinks in the rest
	}
	return at, endOf(t.since, t.timing().paced(pause))
}

// grain is what the end of a pause is rounded up to. A busy server then wakes once for
// the bots of many tables, which costs far less than waking for each.
const grain = 25 * time.Millisecond

// endOf leaves a pause as it is if it is so short that the rounding could be seen.
func endOf(start time.Time, pause time.Duration) time.Time {
	end := start.Add(pause)
	if pause < 20*grain {
		return end
	}
	return end.Add(end.Add(grain - 1).Truncate(grain).Sub(end)) // Truncate alone would drop the monotonic clock
}

// nextBot is the bot that acts next, or NoSeat, and how long it waits first.
// Flights are offered before the turn.
func (t *Table) nextBot() (engine.Seat, time.Duration) {
	switch t.phase() {
	case Gathering, Between:
		return engine.NoSeat, 0
	case Swapping:
		return t.giver(func(s *seat) bool { return !s.attended() }), t.pauses().deal
	case Playing:
	}

	view, flyers := t.round.View(engine.NoSeat), t.round.Flyers()
	pause := t.pauseFor(view)
	if next := t.nextCued(); next != engine.NoSeat {
		if t.seats[next].attended() {
			return engine.NoSeat, 0
		}
		return next, pause
	}
	if t.personCanFly(append(flyers, view.Turn)) && !view.Steps[len(view.Steps)-1].Play.IsPass() {
		pause = fairMoment
	}
	for _, at := range flyers {
		if !t.seats[at].attended() && !t.declined.Has(at) {
			return at, max(pause, flightPause)
		}
	}
	if t.seats[view.Turn].attended() {
		return engine.NoSeat, 0
	}
	return view.Turn, pause
}

func (t *Table) personCanFly(among []engine.Seat) bool {
	return t.config.Rules.Flying && slices.ContainsFunc(among, func(at engine.Seat) bool {
		view := t.round.View(at)
		return t.seats[at].attended() && slices.ContainsFunc(view.Legal, view.Flies)
	})
}

// pauseFor is the time that people need to take in the last move.
func (t *Table) pauseFor(view engine.View) time.Duration {
	pauses := t.pauses()
	if len(view.Steps) == 0 {
		return pauses.deal
	}
	pause := pauses.play
	switch last := view.Steps[len(view.Steps)-1]; {
	case !view.Trick.Open(), last.Effects.Has(engine.Revolts | engine.FellsPresident):
		pause = pauses.lead
	case last.Play.IsPass(), t.hasOnePerson() && t.seats[last.Seat].attended():
		pause = pauses.glance
	}
	for at, s := range t.seats {
		if s.attended() && view.Counts[at] > 0 {
			return pause
		}
	}
	return pause / 2 // only bots are left to finish
}

func (c BotMove) apply(t *Table) error {
	if c.At != t.position || c.Seat != t.thinking {
		return nil
	}
	t.thinking = engine.NoSeat
	if t.declines(c) && !t.halted() { // there is nothing to see, and the next bot can start to think
		return t.moveBot(c)
	}
	t.answer = &c
	return t.moveBotIfDue()
}

func (t *Table) declines(c BotMove) bool { return !t.waitsFor(c.Seat) && len(c.Cards) == 0 }

// waitsFor reports whether a seat that is asked must act, and is not just offered a flight.
func (t *Table) waitsFor(at engine.Seat) bool { return t.phase() == Swapping || at == t.round.Turn() }

// moveBotIfDue makes the move that a bot has thought of, if its pause is over.
func (t *Table) moveBotIfDue() error {
	if t.answer == nil || t.halted() {
		return nil
	}
	if at, due := t.botDue(); at != t.answer.Seat || due.After(t.now) {
		return nil
	}
	return t.moveBot(*t.answer)
}

func (t *Table) moveBot(c BotMove) error {
	t.answer = nil
	if c.Rushed {
		t.noteRush()
	}
	if t.declines(c) {
		t.declined |= 1 << c.Seat
		return nil
	}

	t.standIn(c.Seat)
	// A bot's mistake is reported, and must not stall the table.
	err := t.act(c.Seat, c.Cards, c.With)
	switch {
	case err != nil && t.waitsFor(c.Seat):
		t.actSmallest(c.Seat)
	case err != nil:
		t.declined |= 1 << c.Seat
	}
	return err
}
