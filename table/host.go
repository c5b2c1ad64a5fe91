package table

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"president/engine"
	"president/engine/message"
	"president/engine/spelling"
)

// ErrNotHost refuses what only a table's host may do.
var ErrNotHost = message.New("refusal.not-host")

// What takes the host, as forms of ErrNotHost.
const (
	toChange   message.Form = "change"
	toFinish   message.Form = "finish"
	toHandOver message.Form = "handover"
	toDeal     message.Form = "deal"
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
	if t.config.Quick || t.isPractice() || t.isMatch() {
		return
	}
	was, candidates := t.host, t.players()
	slices.SortStableFunc(candidates, t.bySeniority)
	if host, err := t.find(t.host); err == nil {
		candidates = slices.Insert(candidates, 0, host)
	}
	if host, err := t.find(t.host); err != nil || !t.isThere(host) {
		t.handedOver = false
	}
	if keeper, err := t.find(t.keeper); err == nil && !t.handedOver {
		candidates = slices.Insert(candidates, 0, keeper)
	}
	if i := slices.IndexFunc(candidates, func(p *person) bool { return t.isThere(p) && (p.connected() || p.ID == was) }); i >= 0 {
		t.host = candidates[i].ID
	} else if len(candidates) > 0 && t.hostPlayer().ID == "" {
		t.host = candidates[0].ID
	}
	if t.host != was && was != "" {
		t.dealAsked = time.Time{}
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

// isThere reports whether someone can run the table: they are connected and not away, or
// have not been gone for the hold.
func (t *Table) isThere(p *person) bool {
	if !p.connected() {
		return t.now.Before(t.holdEnds(p))
	}
	at := t.seatOf(p.ID)
	return !p.idle && (at == engine.NoSeat || !t.seats[at].isAway())
}

// hostAlarm rings when the host has been waited for long enough: to come back, to answer
// someone who wants the deal, or to move.
func (t *Table) hostAlarm() alarm {
	host, err := t.find(t.host)
	switch {
	case err != nil || !t.isThere(host):
		return alarm{}
	case !host.connected():
		return alarm{t.holdEnds(host), func() {}} // Do chooses another
	}
	since := t.dealAsked
	if by, from := t.holdUp(); by == host.Name && len(t.players()) > 1 {
		since = later(from, host.seen)
	}
	if since.IsZero() || t.paused() {
		return alarm{}
	}
	return alarm{since.Add(t.config.Timing.SeatHold), func() { host.idle = true }}
}

// askHostToDeal starts the wait for a host who may have stepped away.
func (t *Table) askHostToDeal(id PlayerID) {
	if p, err := t.find(id); err == nil && t.dealAsked.IsZero() && !t.hostIsGone() {
		t.dealAsked = t.now
		t.announce(askedForDeal, p.Player)
	}
}

func (c MakeHost) act(t *Table, id PlayerID) error {
	if err := t.requireHost(id, toHandOver); err != nil && (id == "" || id != t.keeper) {
		return err
	}
	p, err := t.find(t.idOf(c.Name))
	switch {
	case err != nil:
		return message.New("refusal.no-such-neighbour").Typed(c.Name)
	case p.ID == t.host:
		return message.New("refusal.host-already").Text("name", p.Name)
	case !p.connected() || !t.isThere(p) || slices.Contains(t.watchers, p) && p.ID != t.keeper:
		return message.New("refusal.cannot-host").Text("name", p.Name)
	}
	t.host, t.handedOver, t.dealAsked = p.ID, p.ID != t.keeper, time.Time{}
	t.announce(newHost, p.Player)
	return nil
}

// idOf is the person with a name as typed, or empty.
func (t *Table) idOf(name string) PlayerID {
	for _, p := range t.everyone() {
		if p.Name == name || strings.EqualFold(CleanName(p.Name), CleanName(name)) {
			return p.ID
		}
	}
	if p, ok := spelling.Find(slices.Values(t.everyone()), func(p *person) string { return p.Name }, name); ok {
		return p.ID
	}
	return ""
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
