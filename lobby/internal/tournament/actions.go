package tournament

import (
	"president/engine/message"
	"president/engine/spelling"
	"president/table"
)

var (
	errUnderWay = message.New("tournament.under-way")
	errNotBegun = message.New("tournament.not-begun")
	errOver     = message.New("tournament.is-over")
)

// Act is a player's action that is the tournament's to decide. See [Tournament.Decides].
type Act table.By

// Set is the host's change of format, before the first match.
type Set struct {
	Player table.PlayerID
	Format Format
}

// End finishes a tournament for the server's host.
type End struct{}

// Decides reports whether an action is the tournament's, and not that of the player's table.
func (t *Tournament) Decides(id table.PlayerID, action table.Action, seated bool) bool {
	switch action.(type) {
	case table.Deal, table.Pause, table.Unpause, table.Finish, table.MakeHost, table.SitOut:
		return true
	case table.Resume:
		return !seated || t.RoleOf(id) == Directs
	case table.Ready:
		return !seated
	}
	return false
}

func (c Act) apply(t *Tournament) error {
	p := t.find(c.Player)
	switch {
	case t.Stage == Over:
		return errOver
	case p == nil || !p.takesPart():
		return message.New("tournament.only-watching").Text("code", string(t.Code))
	}
	switch c.Action.(type) {
	case table.SitOut:
		p.Role = Directs
	case table.Resume:
		p.Role = Plays
	case table.Ready:
		if p.ready = t.Stage == Break; !p.ready {
			return message.New("tournament.no-break")
		}
	default:
		if err := t.RequireHost(p.ID); err != nil {
			return err
		}
		return t.direct(p, c.Action)
	}
	return nil
}

// direct carries out the host's action.
func (t *Tournament) direct(host *Person, action table.Action) error {
	switch action := action.(type) {
	case table.Deal:
		return t.deal()
	case table.Pause:
		return t.setPause(host, host.Name, "tournament.paused")
	case table.Unpause:
		return t.setPause(host, "", "tournament.unpaused")
	case table.MakeHost:
		return t.handOver(action.Name)
	case table.Finish:
		if action.Undo {
			return message.New("refusal.not-finishing")
		}
		t.announce("tournament.finished-early", host)
		t.end()
	}
	return nil
}

// deal starts the first match, or cuts a break short.
func (t *Tournament) deal() error {
	switch {
	case t.Stage != Gather && t.Stage != Break:
		return errUnderWay
	case t.PausedBy != "":
		return table.ErrPaused
	case t.Stage == Gather && t.count(t.isThere) < MinPlayers, t.count(t.isThere) == 0:
		return message.New("tournament.too-few").Count(MinPlayers)
	}
	t.beginMatch()
	return nil
}

func (t *Tournament) setPause(host *Person, by string, news message.Key) error {
	switch {
	case t.Stage == Gather:
		return errNotBegun
	case by != "" && t.PausedBy != "":
		return message.New("refusal.paused-already")
	case by == "" && t.PausedBy == "":
		return message.New("refusal.not-paused")
	}
	t.PausedBy = by
	t.announce(news, host)
	return nil
}

func (t *Tournament) handOver(name string) error {
	p := t.first(func(p Person) bool {
		return p.Role != Left && (p.Name == name || spelling.Fold(table.CleanName(p.Name)) == spelling.Fold(table.CleanName(name)))
	})
	switch {
	case p == nil:
		return message.New("refusal.no-such-neighbour").Typed(name)
	case p.ID == t.Host:
		return message.New("refusal.host-already").Text("name", p.Name)
	case !p.connected() || !p.takesPart():
		return message.New("refusal.cannot-host").Text("name", p.Name)
	}
	t.Host = p.ID
	t.announce("tournament.new-host", p)
	return nil
}

// RequireHost refuses anyone but the host.
func (t *Tournament) RequireHost(id table.PlayerID) error {
	if id != t.Host {
		return table.ErrNotHost.In("tournament").Text("host", t.hostName())
	}
	return nil
}

func (t *Tournament) hostName() string {
	if host := t.find(t.Host); host != nil {
		return host.Name
	}
	return ""
}

// chooseHost passes the role from a host who has gone to the earliest arrival who is connected.
func (t *Tournament) chooseHost() {
	if host := t.find(t.Host); t.Stage == Over || host != nil && host.takesPart() && t.isHeld(*host) {
		return
	}
	if next := t.first(func(p Person) bool { return p.takesPart() && p.connected() }); next != nil {
		if t.Host != "" {
			t.announce("tournament.new-host", next)
		}
		t.Host = next.ID
	}
}

func (c Set) apply(t *Tournament) error {
	if err := t.RequireHost(c.Player); err != nil {
		return err
	}
	if t.Stage != Gather {
		return errUnderWay
	}
	if err := c.Format.Check(); err != nil {
		return err
	}
	t.Format = c.Format
	return nil
}

func (End) apply(t *Tournament) error {
	if t.Stage == Over {
		return errOver
	}
	t.end()
	return nil
}
