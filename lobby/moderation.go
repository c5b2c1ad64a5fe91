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
	errMuted    = errors.New("the host has muted you")
)

// findOther is a player besides the one who asks.
func findOther(directory *accounts.Directory, asker *player, name string) (*accounts.Account, error) {
	p, err := directory.Find(name)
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
		other, err := findOther(l.accounts, p, name)
		if err != nil {
			return err
		}
		target := r.members[other.TableID()]
		if target == nil {
			return fmt.Errorf("%s is not at this table", other.Name)
		}
		r.barred = limit.Latest(slices.Concat(r.barred, other.Credentials), maxBarred)
		r.leave(target, table.Removed, table.Notice(p.Name+" has removed you from the table"))
		return nil
	})
}

func (r *room) bars(p *player) bool {
	return slices.ContainsFunc(p.Credentials, func(c accounts.Credential) bool { return slices.Contains(r.barred, c) }) &&
		r.table.Kept().Keeper != p.TableID()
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
				all = append(all, Neighbour{other.Name, p.HasMuted(other.Account)})
			}
		}
	})
	return all, mayRemove
}

// Mute hides another player's chat from this one, or shows it again.
func (s *Session) Mute(name string, muted bool) error {
	return s.command(func(l *Lobby, p *player) error {
		other, err := findOther(l.accounts, p, name)
		if err != nil {
			return err
		}
		p.Mute(other, muted)
		l.accounts.Keep(p.Account)
		s.mailbox.refresh()
		return nil
	})
}

// hears reports whether an event gets past a player's mutes.
func (r *room) hears(p *player, event table.Event) bool {
	chat, isChat := event.(table.Chat)
	if !isChat || len(p.Mutes) == 0 {
		return true
	}
	speaker := r.lobby.accounts.Named(chat.From)
	return speaker == nil || !p.HasMuted(speaker)
}
