package lobby

import (
	"slices"
	"time"

	"president/engine/message"
	"president/lobby/internal/accounts"
	"president/table"
)

// The reasons that dealing with another player is refused, or that they are.
var (
	errYourself  = message.New("refusal.yourself")
	errNoRegular = message.New("refusal.no-regular")
	errRemoved   = message.New("refusal.removed")
)

// findOther is a player besides the one who asks.
func (l *Lobby) findOther(asker *player, name string) (*accounts.Account, error) {
	p, err := l.findRecent(name)
	if p == asker.Account {
		return nil, errYourself
	}
	return p, err
}

// Remove sends someone away from a table that this player hosts, and keeps them
// out of it. A bot finishes their round, which is not rated for them.
type Remove struct{ Name string }

func (c Remove) run(l *Lobby, p *player) error {
	r := p.room
	switch {
	case r == nil:
		return ErrNoTable
	case r.table.Host() != p.TableID():
		return table.ErrNotHost.In("remove")
	}
	other, err := l.findOther(p, c.Name)
	if err != nil {
		return err
	}
	target := r.members[other.TableID()]
	if target == nil {
		return message.New("refusal.not-at-table").Text("name", other.Name)
	}
	if kept, _ := l.standing.Find(r.summary.Name); kept.Knows(other.TableID()) && !kept.Knows(p.TableID()) {
		return errNoRegular
	}
	l.accounts.Remove(&r.removals, other, p.Person(), time.Now())
	l.accounts.Keep(other) // so that an admin can still erase them
	l.updateKept(r)
	l.part(target, message.New("notice.removed").Text("name", p.Name), accounts.WasRemoved)
	l.leave(target, table.Removed)
	p.notify(l.alsoKeptOut(r, other))
	return nil
}

// alsoKeptOut tells a host whom else a removal keeps out, by a shared address or key.
func (l *Lobby) alsoKeptOut(r *room, removed *accounts.Account) message.Message {
	var names []string
	for _, p := range l.players {
		if p.Account != removed && l.accounts.Covers(removed.Credentials, p.Person()) && l.bars(r, p) {
			names = append(names, p.Name)
		}
	}
	if slices.Sort(names); len(names) == 0 && !removed.Guest {
		return message.Message{}
	}
	const mostNamed = 5
	return message.New("notice.also-kept-out").If(removed.Guest, "guest").If(len(names) == 0, "nobody").
		Text("name", removed.Name).With("names", message.And(message.Texts(names[:min(len(names), mostNamed)])...))
}

// Admit undoes a removal from a table that this player hosts.
type Admit struct{ Name string }

func (c Admit) run(l *Lobby, p *player) error {
	r := p.room
	switch {
	case r == nil:
		return ErrNoTable
	case r.table.Host() != p.TableID():
		return table.ErrNotHost.In("admit")
	}
	known, _ := l.findRecent(c.Name) // a guest's account may have gone
	name, ok := l.accounts.Admit(&r.removals, c.Name, known)
	if !ok {
		return message.New("refusal.not-removed").Typed(c.Name)
	}
	l.save(r, table.Effects{Changed: true, SetUp: true})
	p.notify(message.New("notice.admitted").Text("name", name))
	return nil
}

func (l *Lobby) bars(r *room, p *player) bool {
	return l.accounts.IsRemoved(r.removals, p.Person()) && r.table.Kept().Keeper != p.TableID()
}

// Neighbour is another human at a player's table.
type Neighbour struct {
	Name    string
	Muted   bool // by that player
	Removed bool // and so not at the table; only its host is told of them
}

// Neighbours is the other humans at the table: seated, queued, sitting out, watching
// and removed. It also reports whether this player may remove them.
func (s *Session) Neighbours() (all []Neighbour, mayRemove bool) {
	s.lobby.locked(func() {
		p := s.player
		if p.room == nil {
			return
		}
		mayRemove = p.room.table.Host() == p.TableID()
		for _, member := range p.room.table.Everyone() {
			if other := p.room.members[member.ID]; other != p {
				all = append(all, Neighbour{Name: other.Name, Muted: s.lobby.accounts.HasMuted(p.Account, other.Person())})
			}
		}
		for _, gone := range p.room.removals.Named {
			if mayRemove {
				all = append(all, Neighbour{Name: gone.Name, Removed: true})
			}
		}
	})
	return all, mayRemove
}
