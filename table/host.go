package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"president/engine/english"
)

// ErrNotHost refuses what only a table's host may do.
var ErrNotHost = errors.New("only the table's host can")

// Host is who runs the table (8.10). Quick play's tables have nobody.
func (t *Table) Host() PlayerID { return t.host }

func (t *Table) hostName() string {
	if host, err := t.find(t.host); err == nil {
		return host.Name
	}
	return ""
}

func (t *Table) hostIsGone() bool {
	host, err := t.find(t.host)
	return err == nil && !host.connected()
}

func (t *Table) requireHost(id PlayerID, to string) error {
	switch {
	case t.IsPractice():
		return ErrPractice
	case t.host == "":
		return fmt.Errorf("%w %s, and quick play has none; set up a table of your own", ErrNotHost, to)
	case id != t.host && t.hostIsGone():
		return fmt.Errorf("%w %s, and that is %s, who is disconnected; another takes over within %s",
			ErrNotHost, to, t.hostName(), english.Duration(t.config.Timing.SeatHold))
	case id != t.host:
		return fmt.Errorf("%w %s, and that is %s", ErrNotHost, to, t.hostName())
	}
	return nil
}

// chooseHost keeps the table with a host who is there: its keeper, else the one it has,
// else the longest seated. If nobody is there, it leaves things as they are.
func (t *Table) chooseHost() {
	if t.config.Quick || t.IsPractice() {
		return
	}
	was, candidates := t.host, t.players()
	slices.SortStableFunc(candidates, t.bySeniority)
	if host, err := t.find(t.host); err == nil {
		candidates = slices.Insert(candidates, 0, host)
	}
	if keeper, err := t.find(t.keeper); err == nil {
		candidates = slices.Insert(candidates, 0, keeper)
	}
	if i := slices.IndexFunc(candidates, t.isThere); i >= 0 {
		t.host = candidates[i].ID
	} else if len(candidates) > 0 && t.hostName() == "" {
		t.host = candidates[0].ID
	}
	if t.host != was && was != "" {
		t.announce(t.hostName() + " is the host now")
	}
}

// bySeniority puts the seated first, in the order that they sat down.
func (t *Table) bySeniority(a, b *person) int {
	seniority := func(p *person) int {
		if at := t.seatOf(p.ID); at >= 0 {
			return t.seats[at].taken
		}
		return t.seatings + 1
	}
	return cmp.Compare(seniority(a), seniority(b))
}

// isThere reports whether someone is connected, or has not been gone for the hold.
func (t *Table) isThere(p *person) bool { return p.connected() || t.now.Before(t.holdEnds(p)) }

// hostAlarm rings when a disconnected host has been waited for long enough.
func (t *Table) hostAlarm() alarm {
	var at time.Time
	if host, err := t.find(t.host); err == nil && t.isThere(host) {
		at = t.holdEnds(host)
	}
	return alarm{at, func() {}} // Do chooses another
}

// apply checks nothing, as the lobby decides who may keep a table.
func (c Keep) apply(t *Table) error {
	switch {
	case c.Name == t.name && c.Keeper != t.keeper: // the same person, on a linked profile
	case c.Name != "":
		t.announce("This table is kept as " + string(c.Name) + "; its invitation opens it again")
	case t.name != "":
		t.announce("This table is no longer kept as " + string(t.name))
	}
	if c.Name == "" {
		t.keptSetup = nil
	}
	t.name, t.keeper, t.effects.SetUp = c.Name, c.Keeper, true
	return nil
}
