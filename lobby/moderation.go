package lobby

import (
	"slices"
	"time"

	"president/engine/message"
	"president/lobby/internal/accounts"
	"president/lobby/internal/standing"
	"president/lobby/internal/tournament"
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

// hosted is the table or the tournament that a player is in.
type hosted struct {
	host     table.PlayerID
	members  players
	removals *accounts.Removals
	save     func()
}

func (l *Lobby) hostedAround(p *player) (hosted, error) {
	switch e, r := p.event, p.room; {
	case e != nil:
		return hosted{e.Host, e.members, &e.removals, func() { l.noteChange(e) }}, nil
	case r != nil:
		return hosted{r.table.Host(), r.members, &r.removals, func() { l.save(r, table.Effects{Changed: true, SetUp: true}) }}, nil
	}
	return hosted{}, ErrNoTable
}

// Remove sends someone away from a table that this player hosts, and keeps them
// out of it. A bot finishes their round, which is not rated for them.
type Remove struct{ Name string }

func (c Remove) run(l *Lobby, p *player) error {
	here, err := l.hostedAround(p)
	switch {
	case err != nil:
		return err
	case here.host != p.TableID():
		return table.ErrNotHost.In("remove")
	}
	other, err := l.findOther(p, c.Name)
	if err != nil {
		return err
	}
	target := here.members[other.TableID()]
	if target == nil {
		return message.New("refusal.not-at-table").Text("name", other.Name)
	}
	var kept standing.Table
	if p.room != nil {
		kept, _ = l.standing.Find(p.room.summary.Name)
	}
	if kept.Knows(other.TableID()) && !kept.Knows(p.TableID()) {
		return errNoRegular
	}
	l.accounts.Remove(here.removals, other, p.Person(), time.Now())
	l.accounts.Keep(other) // so that an admin can still erase them
	here.save()
	l.part(target, message.New("notice.removed").Text("name", p.Name), accounts.WasRemoved)
	l.leaveAll(target, table.Removed)
	p.notify(l.alsoKeptOut(*here.removals, kept.Keeper, other))
	return nil
}

// alsoKeptOut tells a host whom else a removal keeps out, by a shared address or key.
func (l *Lobby) alsoKeptOut(removals accounts.Removals, keeper table.PlayerID, removed *accounts.Account) message.Message {
	var names []string
	for _, p := range l.players {
		if p.Account != removed && l.accounts.Covers(removed.Credentials, p.Person()) && l.accounts.IsRemoved(removals, p.Person()) && p.TableID() != keeper {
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
	here, err := l.hostedAround(p)
	switch {
	case err != nil:
		return err
	case here.host != p.TableID():
		return table.ErrNotHost.In("admit")
	}
	known, _ := l.findRecent(c.Name) // a guest's account may have gone
	name, ok := l.accounts.Admit(here.removals, c.Name, known)
	if !ok {
		return message.New("refusal.not-removed").Typed(c.Name)
	}
	if here.save(); p.event != nil {
		l.directOrLog(p.event, tournament.Admit{Name: name})
	}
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
		here, err := s.lobby.hostedAround(p)
		if err != nil {
			return
		}
		mayRemove = here.host == p.TableID()
		for _, id := range p.company() {
			if other := here.members[id]; other != nil && other != p {
				all = append(all, Neighbour{Name: other.Name, Muted: s.lobby.accounts.HasMuted(p.Account, other.Person())})
			}
		}
		for _, gone := range here.removals.Named {
			if mayRemove {
				all = append(all, Neighbour{Name: gone.Name, Removed: true})
			}
		}
	})
	return all, mayRemove
}

// company is everyone in a player's tournament, or else at their table, in its order.
func (p *player) company() (ids []table.PlayerID) {
	if p.event != nil {
		for _, person := range p.event.People {
			ids = append(ids, person.ID)
		}
		return ids
	}
	for _, member := range p.room.table.Everyone() {
		ids = append(ids, member.ID)
	}
	return ids
}
