package lobby

import (
	"president/engine/message"
	"president/lobby/internal/accounts"
	"president/lobby/internal/limit"
	"president/table"
)

// player is someone who is connected, or whose place at a table is held.
type player struct {
	*accounts.Account
	session *Session // nil while disconnected
	room    *room    // nil in the lobby
	event   *event   // the tournament that they are in, or nil
	chat    limit.Recent
	taught  bool       // they have had a lesson in their table's rules
	last    *LastRound // nil until they finish one

	// A player who tries a round again while at a real table has a second player for
	// the practice table, which lasts no longer than their session.
	aside *player // that second player, or nil
	self  *player // in the second player, the first
}

func (p *player) atTable() table.Player {
	return table.Player{ID: p.TableID(), Name: p.Name, Guest: p.Guest}
}

// refresh marks the view of a connected player as out of date.
func (p *player) refresh() {
	if p.session != nil {
		p.session.mailbox.refresh()
	}
}

// notify tells a connected player something, if there is anything to tell.
func (p *player) notify(m message.Message) {
	if !m.IsZero() {
		p.post(table.Notice{Message: m})
	}
}

func (p *player) post(event table.Event) {
	if p.session != nil {
		p.session.post(event)
	}
}

// players is everyone who is connected, or awaited at a table.
type players map[table.PlayerID]*player

// of is an account's player, who arrives now if they are not here.
func (ps players) of(a *accounts.Account) *player {
	if ps[a.TableID()] == nil {
		ps[a.TableID()] = &player{Account: a}
	}
	return ps[a.TableID()]
}

// sessions is those of everyone who is connected, in no order.
func (ps players) sessions() []*Session {
	var sessions []*Session
	for _, p := range ps {
		if p.session != nil {
			sessions = append(sessions, p.session)
		}
	}
	return sessions
}

// refresh marks everyone's view as out of date.
func (ps players) refresh() {
	for _, s := range ps.sessions() {
		s.mailbox.refresh()
	}
}

// forget drops a player who has neither a connection nor a place.
func (l *Lobby) forget(p *player) {
	if p.session == nil && p.room == nil && p.event == nil {
		delete(l.players, p.TableID())
		l.accounts.Initiate(p.Account)
		l.accounts.Release(p.Account)
		if l.accounts.ByID(p.TableID()) == nil && len(p.Credentials) > 0 {
			l.departed.add(p.Account)
		}
	}
}
