package lobby

import (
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
// out of it. A bot finishes their round, which can lower their rating but not raise it.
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
	l.updateKept(r)
	target.notify(message.New("notice.removed").Text("name", p.Name))
	l.leave(target, table.Removed)
	return nil
}

func (l *Lobby) bars(r *room, p *player) bool {
	return l.accounts.IsRemoved(r.removals, p.Person()) && r.table.Kept().Keeper != p.TableID()
}

// Neighbour is another human at a player's table.
type Neighbour struct {
	Name  string
	Muted bool // by that player
}

// Neighbours is the other humans at the table: seated, queued, sitting out, then
// watching. It also reports whether this player may remove them.
func (s *Session) Neighbours() (all []Neighbour, mayRemove bool) {
	s.lobby.locked(func() {
		p := s.player
		if p.room == nil {
			return
		}
		mayRemove = p.room.table.Host() == p.TableID()
		for _, member := range p.room.table.Everyone() {
			if other := p.room.members[member.ID]; other != p {
				all = append(all, Neighbour{other.Name, s.lobby.accounts.HasMuted(p.Account, other.Person())})
			}
		}
	})
	return all, mayRemove
}
