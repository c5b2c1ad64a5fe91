package lobby

import (
	"cmp"
	"slices"
	"time"

	"president/engine/message"
	"president/lobby/internal/accounts"
	"president/lobby/internal/store"
	"president/table"
)

// room is a table and what it takes to drive one.
type room struct {
	terms
	purpose      purpose
	table        *table.Table
	number       int           // in order of opening
	summary      table.Summary // as last listed
	members      players
	open         openRound
	ratings      []table.RatingChange // of the last round, by seat
	habits       habits
	removals     accounts.Removals
	titleAuthors titleAuthors
	onDisk       <-chan struct{} // closed once the last deal or result is saved
	timer        *time.Timer
	closed       bool
}

func (r *room) key() store.Key { return store.Key{Kind: store.Tables, Name: string(r.summary.Code)} }

// event is the tournament that the room is a table of, or nil.
func (r *room) event() *event {
	match, _ := r.purpose.(matchPlay)
	return match.event
}

// enter brings a player to a table with a Join or a Watch, from wherever they are.
func (l *Lobby) enter(r *room, p *player, c table.Command) error {
	l.link(r, p)
	err := l.step(r, c)
	if last := r.table.View("").LastEvening; last != nil && err == nil {
		p.notify(last.Recall())
	}
	l.tellConnection(p)
	return err
}

// link puts a player in a room, whose table has yet to hear of it.
func (l *Lobby) link(r *room, p *player) {
	if p.event != r.event() {
		l.quit(p, table.Chose)
	}
	if l.endTry(p); p.room != nil && p.room != r {
		l.leave(p, table.Chose)
	}
	p.room, r.members[p.TableID()] = r, p
	p.Initiated = true
	l.accounts.Save(p.Account) // a saved table needs its people
	l.listing.notify()
}

// leave takes a player off their table.
func (l *Lobby) leave(p *player, how table.Departure) {
	r := p.room
	if how != table.Excused && r.rated && slices.Contains(r.table.DealtTo(), p.TableID()) && !p.Guest {
		l.accounts.Keep(p.Account) // their result may come after they have gone
	}
	r.purpose.left(l, p, how)
	l.sendToLobby(p)
	l.stepOrLog(r, table.Leave{Player: p.TableID(), How: how})
}

// sendToLobby unlinks a player whom their table has let go, or is about to.
func (l *Lobby) sendToLobby(p *player) {
	delete(p.room.members, p.TableID())
	p.room = nil
	l.checkTryLater(cmp.Or(p.self, p))
	l.listing.notify()
	p.refresh()
	l.forget(p)
}

func (l *Lobby) close(r *room, why message.Message, cause accounts.PartingCause) {
	r.closed = true
	r.timer.Stop()
	delete(l.rooms, r.summary.Code)
	l.save(r, table.Effects{Changed: true})
	for _, p := range r.members {
		l.part(p, why, cause)
		l.sendToLobby(p)
	}
	r.purpose.closed(l)
	l.listing.invalidate()
	l.log.Info("table closed", "table", r.number)
}
