package lobby

import (
	"time"

	"president/lobby/internal/tournament"
	"president/table"
)

// matchPlay is one table of a tournament's match.
type matchPlay struct {
	openPlay
	event *event
	at    int // its number in the match, from 0
}

func (matchPlay) terms() terms { return terms{rated: true, saved: true, binding: true, coached: true} }

// hear leaves the round for later, which is still before it can be saved.
func (m matchPlay) hear(l *Lobby, r *room, result table.Result) {
	m.openPlay.hear(l, r, result)
	over := tournament.RoundOver{Table: m.at, Round: result.Round, Places: r.table.OwnPlaces()}
	l.later(func() { l.directOrLog(m.event, over) })
}

// follow takes those who have asked to leave after the round out of the tournament too.
func (m matchPlay) follow(l *Lobby, r *room, effects table.Effects) {
	for _, release := range effects.Released {
		if p := r.members[release.Player]; p.session != nil {
			l.later(func() { l.quit(p, table.Chose) })
		}
	}
}

func (m matchPlay) closed(l *Lobby) {
	delete(m.event.rooms, m.at)
	l.later(func() { l.directOrLog(m.event, tournament.TableOver{Table: m.at}) })
}

func (m matchPlay) show(v *View) { v.Tournament.At = m.at + 1 }

// openMatch opens the tables of the match that has begun, and brings everyone to theirs.
func (l *Lobby) openMatch(e *event) {
	e.directed = table.Direct{}
	for at := range e.Tables {
		config := table.Config{Setup: e.Format.MatchSetup(), Code: l.freeCode(), Timing: l.config.Timing}
		r := l.addRoom(table.NewMatch(config, l.seeds.forTable(), time.Now()), matchPlay{event: e, at: at})
		e.rooms[at], r.titleAuthors = r, e.titleAuthors
		roster := e.Roster(at)
		for _, seated := range roster {
			l.link(r, e.members[seated.ID])
		}
		l.stepOrLog(r, table.Start{Roster: roster})
		for _, p := range r.members {
			if p.session != nil {
				l.stepOrLog(r, table.Return{Player: p.TableID()})
				l.tellConnection(p)
			}
		}
	}
	for _, p := range e.members {
		l.takePlace(p)
	}
}

// takePlace brings a connected member to a seat that they have left, or to watch the final.
func (l *Lobby) takePlace(p *player) {
	e := p.event
	if p.session == nil || p.isSeated() {
		return
	}
	if r := e.rooms[e.TableOf(p.TableID())]; r != nil && e.RoleOf(p.TableID()) == tournament.Plays {
		_ = l.enter(r, p, table.Join{Player: p.atTable()}) // refused only for someone who is there
	} else if r := e.rooms[0]; r != nil && e.Stage == tournament.Final && p.room == nil {
		_ = l.enter(r, p, table.Watch{Player: p.atTable()})
	}
}

// directTables passes a pause on to every table.
func (l *Lobby) directTables(e *event) {
	if now := (table.Direct{PausedBy: e.PausedBy, Deserted: e.Deserted()}); now != e.directed {
		e.directed = now
		for _, r := range e.rooms {
			l.stepOrLog(r, now)
		}
	}
}
