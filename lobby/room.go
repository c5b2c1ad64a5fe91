package lobby

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"president/lobby/internal/accounts"
	"president/lobby/internal/store"
	"president/table"
)

var errBroken = errors.New("the table broke down, and is closed")

// room is a table and what it takes to drive one.
type room struct {
	lobby        *Lobby
	table        *table.Table
	number       int           // in order of opening
	summary      table.Summary // as last listed
	members      players
	open         openRound
	habits       habits
	removals     accounts.Removals
	saved        <-chan struct{} // closed once the last deal or result is on disk
	timer        *time.Timer
	closed       bool
	titleAuthors titleAuthors
	splitting    bool // its overflow is being moved, one by one
}

func (r *room) key() store.Key { return store.Key{Kind: store.Tables, Name: string(r.summary.Code)} }

// enter brings a player to the table with a Join or a Watch, from wherever they are.
func (r *room) enter(p *player, c table.Command) error {
	p.endTry("")
	if p.room != nil && p.room != r {
		self := p.self
		p.self = nil // one try follows another with no return in between
		p.room.leave(p, table.Chose, "")
		p.self = self
	}
	p.room, r.members[p.TableID()] = r, p
	p.Initiated = true
	r.lobby.accounts.Save(p.Account) // a saved table needs its people
	r.lobby.listing.notify()
	err := r.do(c)
	p.tellAutoPass()
	return err
}

// leave takes a player off the table, and tells them why if they did not ask.
func (r *room) leave(p *player, how table.Departure, why table.Notice) {
	if how != table.Excused && !r.table.IsPractice() && slices.Contains(r.table.DealtTo(), p.TableID()) && !p.Guest {
		r.lobby.accounts.Keep(p.Account) // their result may come after they have gone
	}
	r.sendToLobby(p, why)
	r.doOrLog(table.Leave{Player: p.TableID(), How: how})
}

// sendToLobby unlinks a player whom the table has let go, or is about to.
func (r *room) sendToLobby(p *player, why table.Notice) {
	delete(r.members, p.TableID())
	p.room = nil
	p.endTry("")
	if p.self != nil {
		p.self.comeBack()
	}
	r.lobby.listing.notify()
	if p.session != nil {
		if why != "" {
			p.session.post(why)
		}
		p.session.mailbox.refresh()
	}
	r.lobby.forget(p)
}

// doOrLog is do for a command that no player is waiting on.
func (r *room) doOrLog(c table.Command) {
	if err := r.do(c); err != nil {
		// The error itself can name cards, which stay out of the log.
		r.lobby.log.Error("table refused a command", "table", r.number, "command", fmt.Sprintf("%T", c))
	}
}

// do steps the table and carries out the effects. A panic closes that table alone.
func (r *room) do(c table.Command) (err error) {
	l := r.lobby
	now := l.heartbeat.now()
	if r.closed {
		return nil // a timer or a bot was already on its way
	}
	defer func() {
		if cause := recover(); cause != nil {
			l.log.Error("table panicked", "table", r.number, "panic", cause, "stack", string(debug.Stack()))
			r.close("The table broke down and had to close. Sorry")
			err = errBroken
		}
	}()

	quoted := r.quoteIn(c)
	effects, err := r.table.Do(now, c)
	r.settle(effects)
	r.save(effects)
	r.deliver(effects, quoted) // also to those who leave with this result
	for _, release := range effects.Released {
		r.sendToLobby(r.members[release.Player], release.Why)
	}
	if effects.Closed {
		r.close("The table has closed: its players have left")
		return err
	}

	r.timer.Stop()
	if !effects.Wake.IsZero() {
		r.timer.Reset(effects.Wake.Sub(now))
	}
	if effects.Think != nil {
		r.askBot(*effects.Think)
	}
	if effects.Changed {
		r.relist(r.summarise(now))
		r.split(now)
	}
	r.recall()
	return err
}

// save tells the journal what a step has changed.
func (r *room) save(effects table.Effects) {
	if r.table.IsPractice() {
		return
	}
	if effects.Changed {
		r.lobby.journal.Note(r.key())
	}
	if effects.Milestone || effects.SetUp {
		r.updateKept()
	}
	if effects.Milestone {
		r.saved = r.lobby.journal.SaveNow()
	}
}

func (r *room) deliver(effects table.Effects, quoted *quote) {
	for _, p := range r.members {
		if p.session == nil {
			continue
		}
		if r.saved != nil {
			p.session.mailbox.saved = r.saved
		}
		for _, event := range effects.Events {
			if _, chat := event.(table.Chat); chat || p.aside == nil {
				r.tell(p, event, quoted)
			}
		}
		if effects.Changed {
			p.session.mailbox.refresh()
		}
	}
}

func (r *room) close(why table.Notice) {
	l := r.lobby
	r.closed = true
	r.timer.Stop()
	delete(l.rooms, r.summary.Code)
	r.save(table.Effects{Changed: true})
	for _, p := range r.members {
		r.sendToLobby(p, why)
	}
	l.listing.invalidate()
	l.log.Info("table closed", "table", r.number)
}
