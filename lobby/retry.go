package lobby

import (
	"president/engine"
	"president/engine/message"
	"president/table"
)

// ErrNeeded refuses a try to someone whose seat other people would wait for.
var ErrNeeded = message.New("refusal.needed")

type (
	// TryAgain plays on from a position of a finished round, at a practice table. A player
	// who is at a real table keeps their place there, and is brought back when it needs them.
	TryAgain struct{ From table.Retry }

	// EndTry leaves the table of a try, and never any other.
	EndTry struct{}
)

func (c TryAgain) run(l *Lobby, p *player) error {
	home, bots := p.room, l.defaults().Bots
	if home != nil {
		bots = home.summary.Bots
	}
	practice, err := c.From.Practice(p.Name, bots)
	switch {
	case err != nil:
		return err
	case home == nil || !home.binding:
		return l.openPractice(p, practice, trying{})
	case p.aside == nil && home.needs(p) && len(home.members.sessions()) > 1:
		return ErrNeeded
	}
	return l.openAside(p, practice, trying{})
}

// openAside opens a practice for a player who keeps their place at a real table.
func (l *Lobby) openAside(p *player, practice table.Practice, why purpose) error {
	if p.aside == nil {
		p.aside = &player{Account: p.Account, session: p.session, self: p}
		l.cover(p)
	}
	l.checkTryLater(p) // in case it does not open
	return l.openPractice(p.aside, practice, why)
}

func (EndTry) run(l *Lobby, p *player) error {
	switch p = p.inView(); {
	case p.room == nil:
		return ErrNoTable
	case p.room.purpose == (trying{}):
		l.leave(p, table.Chose)
	}
	return nil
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
	if v.You == engine.NoSeat || v.Phase == table.Gathering || v.Stopped || v.PausedBy != "" {
		return false
	}
	done := v.Phase == table.Between || len(v.Round.Hand) == 0
	return !done || v.Seats[v.You].Plan != table.SitsOutNext
}

// checkTryLater brings a player back from a try that is over, or that must be.
func (l *Lobby) checkTryLater(p *player) {
	if p.aside == nil {
		return
	}
	l.later(func() {
		switch {
		case p.aside == nil:
		case p.aside.room == nil, p.room == nil:
			l.endTry(p)
		case p.room.needs(p):
			p.notify(message.New("notice.recalled"))
			l.endTry(p)
		}
	})
}

// endTry closes any try that the player has beside their table, and shows them that again.
func (l *Lobby) endTry(p *player) {
	aside := p.aside
	if aside == nil {
		return
	}
	if p.aside = nil; aside.room != nil {
		l.leave(aside, table.Chose)
	}
	l.cover(p)
	p.refresh()
}

// cover tells a player's table whether a try hides it.
func (l *Lobby) cover(p *player) {
	if p.room != nil {
		l.stepOrLog(p.room, table.By{Player: p.TableID(), Action: table.Cover{Covered: p.aside != nil}})
	}
}
