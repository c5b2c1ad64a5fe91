package lobby

import (
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"president/engine"
	"president/lobby/internal/store"
	"president/table"
)

var (
	// errTooManyTables refuses a table past the server's limit.
	errTooManyTables = errors.New("the server is at its limit of tables")
	errBroken        = errors.New("the table broke down, and is closed")
)

// room is a table and what it takes to drive one.
type room struct {
	table     *table.Table
	number    int           // in order of opening
	summary   table.Summary // as last listed
	members   map[table.PlayerID]*player
	forfeits  map[engine.Seat]int // what leaving has cost in this round, for its record
	host      table.PlayerID      // who set it up; empty for quick play
	barred    []credential        // those whom the host has removed
	saved     <-chan struct{}     // closed once the last deal or result is on disk
	timer     *time.Timer
	closed    bool
	splitting bool // its overflow is being moved, one by one
}

// open makes a table. It closes again unless somebody joins it at once.
func (l *Lobby) open(setup table.Setup, quick bool) (*room, error) {
	if most := l.config.MaxTables; most > 0 && len(l.rooms) >= most {
		return nil, fmt.Errorf("%w (max-tables is %d); join one, or try again later", errTooManyTables, most)
	}
	config := table.Config{Setup: setup, Code: l.freeCode(), Quick: quick, Timing: l.config.Timing}
	r := l.newRoom(table.New(config, l.newRand(), time.Now()))
	l.config.Log.Info("table opened", "table", r.number, "rules", setup.Rules.String(), "private", setup.Private)
	return r, nil
}

func (l *Lobby) newRoom(t *table.Table) *room {
	l.opened++
	r := &room{table: t, number: l.opened, summary: t.Summary(time.Now()), members: map[table.PlayerID]*player{}, forfeits: map[engine.Seat]int{}}
	r.timer = time.AfterFunc(time.Hour, func() { l.locked(func() { l.must(r, table.Tick{}) }) })
	l.rooms[r.summary.Code] = r
	return r
}

func (r *room) key() store.Key { return store.Key{Kind: store.Tables, Name: string(r.summary.Code)} }

// enter brings a player to a table with a Join or a Watch, from wherever they are.
func (l *Lobby) enter(p *player, r *room, c table.Command) error {
	if p.room != nil && p.room != r {
		l.leave(p, table.Chose, "")
	}
	p.room, r.members[p.tableID()] = r, p
	l.saveProfile(p.profile) // a saved table needs its people
	return l.do(r, c)
}

// leave takes a player off their table, and tells them why if they did not ask.
func (l *Lobby) leave(p *player, how table.Departure, why table.Notice) {
	r := p.room
	l.toLobby(p, why)
	l.must(r, table.Leave{Player: p.tableID(), How: how})
}

// toLobby unlinks a player from their table, and tells them why if they did not ask.
func (l *Lobby) toLobby(p *player, why table.Notice) {
	delete(p.room.members, p.tableID())
	p.room = nil
	if p.session != nil {
		if why != "" {
			p.session.post(why)
		}
		p.session.refresh()
	}
	l.forget(p)
}

// must is do for a command that no player is waiting on.
func (l *Lobby) must(r *room, c table.Command) {
	if err := l.do(r, c); err != nil {
		// The error itself can name cards, which stay out of the log.
		l.config.Log.Error("table refused a command", "table", r.number, "command", fmt.Sprintf("%T", c))
	}
}

// do steps a table and carries out the effects. A panic closes that table alone.
func (l *Lobby) do(r *room, c table.Command) (err error) {
	if r.closed {
		return nil // a timer or a bot was already on its way
	}
	defer func() {
		if cause := recover(); cause != nil {
			l.config.Log.Error("table panicked", "table", r.number, "panic", cause, "stack", string(debug.Stack()))
			l.close(r, "The table broke down and had to close. Sorry")
			err = errBroken
		}
	}()

	now := time.Now()
	effects, err := r.table.Do(now, c)
	l.settle(r, effects)
	if effects.Changed {
		l.journal.note(r.key())
	}
	if effects.Milestone {
		r.saved = l.saveNow()
	}
	for _, release := range effects.Released {
		l.toLobby(r.members[release.Player], release.Why)
	}
	l.deliver(r, effects)
	if effects.Closed {
		l.close(r, "The table has closed: its players have left")
		return err
	}

	r.timer.Stop()
	if !effects.Wake.IsZero() {
		r.timer.Reset(effects.Wake.Sub(now))
	}
	if effects.Think != nil {
		l.ask(r, *effects.Think)
	}
	if effects.Changed {
		l.relist(r, r.table.Summary(now))
		l.split(r, now)
	}
	return err
}

func (l *Lobby) deliver(r *room, effects table.Effects) {
	for _, p := range r.members {
		if p.session == nil {
			continue
		}
		if r.saved != nil {
			p.session.saved = r.saved
		}
		for _, event := range effects.Events {
			if l.hears(p, event) {
				p.session.post(event)
			}
		}
		if effects.Changed {
			p.session.refresh()
		}
	}
}

func (l *Lobby) close(r *room, why table.Notice) {
	r.closed = true
	r.timer.Stop()
	delete(l.rooms, r.summary.Code)
	l.journal.note(r.key())
	for _, p := range r.members {
		l.toLobby(p, why)
	}
	l.listChanged()
	l.config.Log.Info("table closed", "table", r.number)
}
