package lobby

import (
	"errors"
	"fmt"
	"slices"

	"president/lobby/internal/accounts"
	"president/lobby/internal/limit"
	"president/table"
)

// maxBarred is how many keys and guests a table keeps out. Past it, the earliest may return.
const maxBarred = 100

// The reasons that dealing with another player is refused, or that they are.
var (
	ErrNotHost  = fmt.Errorf("%w remove someone", table.ErrNotHost)
	errYourself = errors.New("that is you")
	errRemoved  = errors.New("you were removed from that table")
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
		r.bar(other, p.Person())
		r.leave(target, table.Removed, table.Notice(p.Name+" has removed you from the table"))
		return nil
	})
}

// bar keeps a player out. Whoever removes them is spared, as they may share a key or an address.
func (r *room) bar(removed *accounts.Account, by accounts.Person) {
	r.barred = limit.Latest(slices.Concat(r.barred, removed.Credentials), maxBarred)
	r.spared = slices.DeleteFunc(slices.Clone(r.spared), func(p accounts.Person) bool {
		return p.Is(by) || r.lobby.accounts.Covers(removed.Credentials, p)
	})
	if slices.ContainsFunc(by.Credentials, func(c accounts.Credential) bool { return slices.Contains(removed.Credentials, c) }) {
		by.Credentials = nil // two guests with one name and address differ only by account
	}
	r.spared = limit.Latest(append(r.spared, by), maxBarred)
}

func (r *room) bars(p *player) bool {
	return r.lobby.accounts.Covers(r.barred, p.Person()) &&
		!slices.ContainsFunc(r.spared, p.Person().Is) && r.table.Kept().Keeper != p.TableID()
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
