package table

import (
	"slices"

	"president/engine"
	"president/engine/message"
)

var (
	errNoChange    = message.New("refusal.no-change")
	errKeptPrivate = message.New("refusal.kept-private")
)

// Coming is the setup from the next deal on.
func (t *Table) Coming() Setup {
	if t.next != nil {
		return *t.next
	}
	return t.config.Setup
}

// apply changes the clock and the pace at once, and leaves the rest for the next deal (8.12).
func (c Set) apply(t *Table) error {
	if err := t.requireHost(c.Player, toChange); err != nil {
		return err
	}
	if err := c.Setup.Check(); err != nil {
		return err
	}
	was := t.Coming()
	if c.Setup == was {
		return errNoChange
	}
	if err := t.spareKeptSetup(c); err != nil {
		return err
	}

	own := &t.config.Options
	if own.Turn != c.Setup.Options.Turn {
		t.restartClock()
	}
	own.Turn, own.Pace = c.Setup.Options.Turn, c.Setup.Options.Pace
	t.next, t.effects.SetUp = &c.Setup, true
	retimed := was
	retimed.Options.Turn, retimed.Options.Pace = own.Turn, own.Pace
	if t.phase() == Gathering {
		t.takeUpNext()
		retimed = c.Setup
	}

	host := t.hostPlayer()
	if retimed != was {
		t.report(News{Kind: SetupChanged, Who: host, Setup: retimed, Was: was})
	}
	switch {
	case c.Setup != t.config.Setup && c.Setup != retimed:
		t.report(News{Kind: SetupWillChange, Who: host, Setup: c.Setup, Was: t.config.Setup})
	case c.Setup != retimed:
		t.announce(calledOff, host)
	}
	if c.Setup == t.config.Setup {
		t.next = nil
	}
	return nil
}

// spareKeptSetup has a change by anyone but a standing table's keeper last only until it closes (8.18).
func (t *Table) spareKeptSetup(c Set) error {
	switch kept := t.Kept().Setup; {
	case t.name == "" || c.Player == t.keeper:
		t.keptSetup = nil
	case kept.Private && !c.Setup.Private: // the list of tables would give its name away
		return errKeptPrivate
	default:
		t.keptSetup = &kept
	}
	return nil
}

// resizing reports whether the next deal has another number of seats.
func (t *Table) resizing() bool { return t.Coming().Rules.Seats != len(t.seats) }

// takeUpNext puts a waiting change in force. Seats must be in order of merit, best first.
func (t *Table) takeUpNext() {
	resizing := t.resizing()
	t.config.Setup, t.next = t.Coming(), nil
	if !resizing {
		return
	}
	for _, s := range t.seats {
		s.rank = engine.NoRank
	}
	for len(t.seats) < t.config.Rules.Seats {
		t.seats = append(t.seats, t.botSeat(engine.NoRank))
	}
	for len(t.seats) > t.config.Rules.Seats {
		t.removeSeat()
	}
}

// removeSeat takes away the last bot's seat, or failing that the last of all, whose
// owner goes to the front of the queue.
func (t *Table) removeSeat() {
	for i, s := range slices.Backward(t.seats) {
		if s.owner == nil {
			t.seats = slices.Delete(t.seats, i, i+1)
			return
		}
	}
	last := t.seats[len(t.seats)-1].owner
	t.seats, t.queue = t.seats[:len(t.seats)-1], slices.Insert(t.queue, 0, last)
	t.announce(crowdedOut, last.Player)
}
