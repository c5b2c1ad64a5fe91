package lobby

import (
	"president/lobby/internal/tournament"
	"president/table"
)

type (
	// QuickPlay joins the best table for the host's rules, or opens one (8.9).
	QuickPlay struct{}

	// SetUp opens a table, which waits for friends until someone deals.
	SetUp struct{ Setup table.Setup }

	// Join takes a seat or a place in the queue, and opens a standing table that is closed.
	Join struct {
		Table string // a code, a name or an invitation, as typed
	}

	// Watch follows a table or a tournament without playing. In a tournament, a table goes by its number too.
	Watch struct{ Table string }

	// Leave goes back to the lobby, and gives up any seat or place at once. Someone who has
	// chosen to watch a table of their tournament goes back to its board.
	Leave struct {
		All bool // the tournament too
	}
)

func (QuickPlay) run(l *Lobby, p *player) error {
	return l.goTo(p, table.Join{Player: p.atTable(), Quick: true}, func() (*room, error) { return l.quickTable(p) })
}

func (c SetUp) run(l *Lobby, p *player) error {
	return l.goTo(p, table.Join{Player: p.atTable()}, func() (*room, error) {
		if err := l.maySpeak(p); err != nil && c.Setup.Options.Titles != "" {
			return nil, err
		}
		r, err := l.open(c.Setup, false)
		if err == nil {
			r.creditTitles(c.Setup.Options.Titles, p)
			p.LastSetup = &c.Setup
			l.accounts.Keep(p.Account)
		}
		return r, err
	})
}

func (c Join) run(l *Lobby, p *player) error {
	found, err := l.guessTable(p.session.arrival, p.TableID(), c.Table)
	if found.event != nil {
		return l.attend(found.event, p, tournament.Join{Player: p.atTable()})
	}
	return l.goTo(p, table.Join{Player: p.atTable()}, func() (*room, error) {
		if err != nil || found.room != nil {
			return found.room, err
		}
		return l.reopen(found.kept, false)
	})
}

func (c Watch) run(l *Lobby, p *player) error {
	if typed := table.Clean(c.Table); p.event != nil && (len(typed) < table.CodeLength || p.event.findTable(typed) != nil) {
		return l.watchTable(p, typed)
	}
	found, err := l.guessTable(p.session.arrival, p.TableID(), c.Table)
	if found.event != nil {
		return l.attend(found.event, p, tournament.Watch{Player: p.atTable()})
	}
	return l.goTo(p, table.Watch{Player: p.atTable()}, func() (*room, error) {
		if err != nil {
			return nil, err
		}
		return found.opened()
	})
}

func (c Leave) run(l *Lobby, p *player) error {
	switch p = p.inView(); {
	case p.room == nil && p.event == nil:
		return ErrNoTable
	case !c.All && p.room != nil && p.event != nil && !p.isSeated() && p.event.Stage != tournament.Final:
		l.leave(p, table.Chose)
	default:
		l.leaveAll(p, table.Chose)
	}
	return nil
}

// isSeated reports whether a player has a seat at a real table, or a place in its queue.
func (p *player) isSeated() bool {
	return p.room != nil && p.room.binding && p.room.table.Plays(p.TableID())
}

// checkFree refuses a player who has a seat or a place that they must give up first.
func (p *player) checkFree() error {
	switch e := p.event; {
	case e != nil && e.Stage != tournament.Over && e.RoleOf(p.TableID()) != tournament.Watches:
		return ErrSeated.In("tournament")
	case p.isSeated():
		return ErrSeated
	}
	return nil
}

// goTo takes a player who is free to go to the table that pick chooses.
func (l *Lobby) goTo(p *player, enter table.Command, pick func() (*room, error)) error {
	if err := p.checkFree(); err != nil {
		return err
	}
	r, err := pick()
	switch {
	case err != nil:
		return err
	case l.bars(r, p):
		l.stepOrLog(r, table.Tick{}) // which closes it, if it has been opened for them
		return errRemoved.If(p.Guest, "guest")
	}
	if err := l.enter(r, p, enter); err != nil {
		return err
	}
	if owner := l.seatedNamesake(p.session); owner != nil && owner.room == r {
		l.pointToNamesake(p.session) // again, as a screen shows the latest notice, which is now of their joining
	}
	return nil
}
