package table

import (
	"time"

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
	return t.asSet
}

// apply changes the pace at once, and the clock unless that could cost someone rating. It
// leaves the rest for the next deal (8.12).
func (c Set) apply(t *Table) error {
	if err := t.requireHost(c.Player, toChange); err != nil {
		return err
	}
	if err := c.Setup.Check(); err != nil {
		return err
	}
	c.Setup = c.Setup.seating(fewestAutoSeats)
	was := t.Coming()
	if t.see(c.Player); c.Setup == was {
		return errNoChange
	}
	if err := t.spareKeptSetup(c); err != nil {
		return err
	}
	t.next, t.effects.SetUp = &c.Setup, true
	t.noteChange(c.Player, was)

	inForce, host := t.asSet, t.hostPlayer()
	if t.phase() == Gathering {
		t.report(News{Kind: SetupChanged, Who: host, Setup: c.Setup, Was: inForce})
		return nil // Do puts it in force
	}
	if t.retime(c.Setup.Options); t.asSet != inForce {
		t.report(News{Kind: SetupChanged, Who: host, Setup: t.asSet, Was: inForce})
	}
	retimed := was
	if retimed.Options.Pace = c.Setup.Options.Pace; t.asSet.Options.Turn != inForce.Options.Turn {
		retimed.Options.Turn = c.Setup.Options.Turn
	}
	switch {
	case c.Setup != t.asSet && c.Setup != retimed:
		t.report(News{Kind: SetupWillChange, Who: host, Setup: c.Setup, Was: t.asSet})
	case c.Setup != retimed:
		t.announce(calledOff, host)
	}
	if c.Setup == t.asSet {
		t.next = nil
	}
	return nil
}

// retime puts a new pace and clock in force. A rated round that others play in keeps its
// clock, unless the new one is longer.
func (t *Table) retime(to Options) {
	own := &t.asSet.Options
	atStake := !own.Unrated && len(t.players()) > 1
	if own.Turn != to.Turn && (!atStake || !t.isTighter(to, *own)) {
		own.Turn = to.Turn
		t.restartClock()
	}
	own.Pace, t.config.Options.Pace, t.config.Options.Turn = to.Pace, to.Pace, own.Turn
}

// isTighter reports whether some options give less time for a turn or the swap than others.
func (t *Table) isTighter(a, b Options) bool {
	shorter := func(a, b time.Duration) bool { return a > 0 && (b == 0 || a < b) }
	ta, tb := a.timing(t.config.Timing), b.timing(t.config.Timing)
	return shorter(ta.Turn, tb.Turn) || shorter(ta.Swap, tb.Swap)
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

// takeUpNext puts a waiting change in force, for the seats that there are now.
func (t *Table) takeUpNext() {
	if t.next != nil || t.config.Rules.Seats != len(t.seats) {
		if t.Coming().Bots != t.asSet.Bots {
			t.run = 0
		}
		t.asSet, t.next = t.Coming(), nil
		t.config.Setup = t.asSet.seating(len(t.seats))
	}
}
