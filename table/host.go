package table

import (
	"cmp"
	"slices"
	"time"

	"president/engine/message"
)

// ErrNotHost refuses what only a table's host may do.
var ErrNotHost = message.New("refusal.not-host")

// What takes the host, as forms of ErrNotHost.
const (
	toChange message.Form = "change"
	toDeal   message.Form = "deal"
)

// Host is who runs the table (8.10). Quick play's tables have nobody.
func (t *Table) Host() PlayerID { return t.host }

// hostPlayer is the zero Player if there is no host at the table.
func (t *Table) hostPlayer() Player {
	if host, err := t.find(t.host); err == nil {
		return host.Player
	}
	return Player{}
}

func (t *Table) hostIsGone() bool {
	host, err := t.find(t.host)
	return err == nil && !host.connected()
}

func (t *Table) requireHost(id PlayerID, to message.Form) error {
	switch {
	case t.isPractice():
		return ErrPractice
	case t.host == "":
		return ErrNotHost.In(to).In("none")
	case id != t.host && t.hostIsGone():
		return ErrNotHost.In(to).In("gone").Text("host", t.hostPlayer().Name).With("wait", message.Wait(t.config.Timing.SeatHold))
	case id != t.host:
		return ErrNotHost.In(to).Text("host", t.hostPlayer().Name)
	}
	return nil
}

// chooseHost keeps the table with a host who is there: its keeper, else the one it has,
// else the longest seated. If nobody is there, it leaves things as they are.
func (t *Table) chooseHost() {
	if t.config.Quick || t.isPractice() {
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
	} else if len(candidates) > 0 && t.hostPlayer().ID == "" {
		t.host = candidates[0].ID
	}
	if t.host != was && was != "" {
		t.announce(newHost, t.hostPlayer())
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
		t.report(News{Kind: NowKept, Name: c.Name})
	case t.name != "":
		t.report(News{Kind: NoLongerKept, Name: t.name})
	}
	if c.Name == "" {
		t.keptSetup = nil
	}
	t.name, t.keeper, t.effects.SetUp = c.Name, c.Keeper, true
	return nil
}
