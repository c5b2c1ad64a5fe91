package lobby

import (
	"errors"
	"fmt"
	"time"

	"president/lobby/internal/accounts"
	"president/table"
)

// The reasons that dealing with another player is refused, or that they are.
var (
	ErrNotHost   = fmt.Errorf("%w remove someone", table.ErrNotHost)
	errYourself  = errors.New("that is you")
	errNoRegular = errors.New("only those who have played here with a key can remove one of them")
	errRemoved   = errors.New("you were removed from that table")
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
func (s *Session) Remove(name string) error {
	return s.command(func(l *Lobby, p *player) error {
		r := p.room
		switch {
		case r == nil:
			return ErrNoTable
		case r.table.Host() != p.TableID():
			return ErrNotHost
		}
		other, err := l.findOther(p, name)
		if err != nil {
			return err
		}
		target := r.members[other.TableID()]
		if target == nil {
			return fmt.Errorf("%s is not at this table", other.Name)
		}
		if kept, _ := l.standing.Find(r.summary.Name); kept.Knows(other.TableID()) && !kept.Knows(p.TableID()) {
			return errNoRegular
		}
		l.accounts.Remove(&r.removals, other, p.Person(), time.Now())
		r.updateKept()
		r.leave(target, table.Removed, table.Notice(p.Name+" has removed you from the table"))
		return nil
	})
}

func (r *room) bars(p *player) bool {
	return r.lobby.accounts.IsRemoved(r.removals, p.Person()) && r.table.Kept().Keeper != p.TableID()
}

// refusalOf words a removal for someone whom it keeps out.
func refusalOf(p *player) error {
	if p.Guest {
		return fmt.Errorf("%w, or another guest at your address was", errRemoved)
	}
	return errRemoved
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
