package table

import (
	"slices"
	"time"

	"president/engine"
)

// The pauses before a bot acts, at pace 1. They are for the people watching.
const (
	movePause   = 900 * time.Millisecond
	leadPause   = 1700 * time.Millisecond // the trick just taken is still on the table, or the round has just turned
	dealPause   = 2500 * time.Millisecond // people look at a new hand, or at what the swap brought
	flightPause = 1400 * time.Millisecond // about what a person needs to spot a flight
	fairMoment  = 3 * time.Second         // a person can fly on the play just made
)

// botAlarm rings when the next bot should think.
func (t *Table) botAlarm() alarm {
	at, pause := t.nextBot()
	if at == engine.NoSeat || t.thinking != engine.NoSeat {
		return alarm{}
	}
	if t.skipping {
		pause = 0
	}
	return alarm{t.since.Add(t.timing().paced(pause)), func() {
		t.thinking = at
		if cue, cued := t.cueFor(at); cued {
			_ = BotMove{at, cue.Cards, t.position}.apply(t) // a script's test finds an illegal cue
			return
		}
		t.effects.Think = &Think{t.config.Bots, t.round.View(at), t.position}
	}}
}

// nextBot is the bot that acts next, or NoSeat, and how long it waits first.
// Flights are offered before the turn.
func (t *Table) nextBot() (engine.Seat, time.Duration) {
	switch t.phase() {
	case Gathering, Between:
		return engine.NoSeat, 0
	case Swapping:
		return t.giver(func(s *seat) bool { return !s.attended() }), dealPause
	case Playing:
	}

	view, flyers := t.round.View(engine.NoSeat), t.round.Flyers()
	pause := t.pauseFor(view)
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
	pause := movePause
	switch {
	case len(view.Steps) == 0:
		return dealPause
	case !view.Trick.Open(), view.Steps[len(view.Steps)-1].Effects.Has(engine.Revolts | engine.FellsPresident):
		pause = leadPause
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
	if t.halted() || t.seats[c.Seat].attended() {
		return nil
	}
	mustAct := t.phase() == Swapping || c.Seat == t.round.Turn()
	if !mustAct && len(c.Cards) == 0 {
		t.declined |= 1 << c.Seat
		return nil
	}

	// A bot's mistake is reported, and must not stall the table.
	err := t.act(c.Seat, c.Cards)
	switch {
	case err != nil && mustAct:
		t.actSmallest(c.Seat)
	case err != nil:
		t.declined |= 1 << c.Seat
	}
	return err
}
