package lobby

import (
	"errors"

	"president/engine"
	"president/table"
)

// ErrNeeded refuses a try to someone whose seat other people would wait for.
var ErrNeeded = errors.New("others are at your table: sit out or leave first")

// TryAgain plays on from a position of a finished round, at a practice table. A player
// who is at a real table keeps their place there, and is brought back when it needs them.
func (s *Session) TryAgain(from table.Retry) error {
	return s.command(func(l *Lobby, p *player) error {
		home, bots := p.room, l.defaults().Bots
		if home != nil {
			bots = home.summary.Bots
		}
		practice, err := from.Practice(p.Name, bots)
		switch {
		case err != nil:
			return err
		case home == nil || home.table.IsPractice():
			return l.openPractice(p, practice)
		}

		if p.aside == nil {
			if home.needs(p) && len(home.members.sessions()) > 1 {
				return ErrNeeded
			}
			home.doOrLog(table.Cover{Player: p.TableID(), Covered: true})
			p.aside = &player{Account: p.Account, session: s, self: p}
		}
		err = l.openPractice(p.aside, practice)
		if p.aside != nil && p.aside.room == nil {
			p.comeBack()
		}
		return err
	})
}

// EndTry leaves the table of a try, and never any other.
func (s *Session) EndTry() error {
	return s.inRoom(func(r *room, p *player) error {
		if r.table.IsRetry() {
			r.leave(p, table.Chose, "")
		}
		return nil
	})
}

// inView is the player at the table that they see, which during a try may not be their own.
func (p *player) inView() *player {
	if p.aside != nil {
		return p.aside
	}
	return p
}

// needs reports whether play would go on in a player's seat without them.
func (r *room) needs(p *player) bool {
	v := r.table.View(p.TableID())
	if v.You == engine.NoSeat || v.Stopped || v.PausedBy != "" {
		return false
	}
	done := v.Phase == table.Between || len(v.Round.Hand) == 0
	return !done || v.Seats[v.You].Plan != table.SitsOutNext
}

// recall ends the tries of those whom the table now needs.
func (r *room) recall() {
	for _, p := range r.members {
		if p.aside != nil && r.needs(p) {
			p.endTry("Your table needs you, so the try is over")
		}
	}
}

// endTry closes any try that the player has beside their table.
func (p *player) endTry(why table.Notice) {
	if aside := p.aside; aside != nil {
		aside.room.leave(aside, table.Chose, why)
	}
}

// comeBack shows a player their own table again.
func (p *player) comeBack() {
	p.aside = nil
	if p.room != nil {
		p.room.doOrLog(table.Cover{Player: p.TableID()})
	}
}
