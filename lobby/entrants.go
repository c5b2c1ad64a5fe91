package lobby

import (
	"strconv"
	"strings"
	"time"

	"president/engine/message"
	"president/lobby/internal/tournament"
	"president/table"
)

// OpenTournament opens a tournament, with the player as its host.
type OpenTournament struct{ Format Format }

func (c OpenTournament) run(l *Lobby, p *player) error {
	titles := c.Format.Setup.Options.Titles
	if err := c.Format.Check(); err != nil {
		return err
	}
	if err := l.maySpeak(p); err != nil && titles != "" {
		return err
	}
	if err := p.checkFree(); err != nil {
		return err
	}
	if err := l.checkRoomForEvent(); err != nil {
		return err
	}
	e := l.addEvent(tournament.New(l.freeCode(), c.Format, l.config.Timing, l.seeds.forTable(), time.Now()))
	e.titleAuthors = titleAuthors{titles: p.Person()}
	l.log.Info("tournament opened", "rules", c.Format.Setup.Rules.String())
	return l.attend(e, p, tournament.Join{Player: p.atTable()})
}

// attend brings a player into a tournament with a Join or a Watch, from wherever they are.
func (l *Lobby) attend(e *event, p *player, c tournament.Command) error {
	_, joins := c.(tournament.Join)
	if err := p.checkFree(); err != nil && p.event != e {
		return err
	}
	if l.accounts.IsRemoved(e.removals, p.Person()) && e.Stage != tournament.Over {
		return errRemoved.If(p.Guest, "guest")
	}
	if joins && e.Stage != tournament.Gather && e.RoleOf(p.TableID()) >= tournament.Watches {
		if err := l.checkTablesFor(e, 1); err != nil {
			return err
		}
	}
	if p.event != e {
		l.leaveAll(p, table.Chose)
	}
	was := p.event
	p.event, e.members[p.TableID()] = e, p // first, as their coming can end a break
	if err := l.direct(e, c); err != nil {
		if was == nil {
			p.event = nil
			delete(e.members, p.TableID())
		}
		return err
	}
	p.Initiated = true
	l.accounts.Save(p.Account) // a saved tournament needs its people
	l.takePlace(p)
	p.refresh()
	return nil
}

// leaveAll takes a player out of any tournament, and off any table.
func (l *Lobby) leaveAll(p *player, how table.Departure) {
	if l.quit(p, how); p.room != nil {
		l.leave(p, how)
	}
}

// quit takes a player out of their tournament, if they are in one.
func (l *Lobby) quit(p *player, how table.Departure) {
	if e := p.event; e != nil {
		l.unlink(p, how)
		l.directOrLog(e, tournament.Leave{Player: p.TableID(), How: how})
	}
}

// unlink lets go of a player whom their tournament has let go, or is about to.
func (l *Lobby) unlink(p *player, how table.Departure) {
	e := p.event
	if l.endTry(p); p.room != nil {
		l.leave(p, how)
	}
	if e.HasPlayed(p.TableID()) {
		l.accounts.Keep(p.Account) // so that they can come back to their points
	}
	delete(e.members, p.TableID())
	p.event = nil
	p.refresh()
	l.forget(p)
}

// actInEvent gives the player's tournament an action.
func (l *Lobby) actInEvent(p *player, a table.Action) error {
	e := p.event
	if is[table.Deal](a) && e.Stage == tournament.Gather && e.Host == p.TableID() {
		if err := l.checkTablesFor(e, 0); err != nil {
			return err
		}
	}
	err := l.direct(e, tournament.Act{Player: p.TableID(), Action: a})
	if p.refresh(); err == nil {
		l.takePlace(p)
	}
	return err
}

// findTable is the open table that has a number or a code, as typed, or nil.
func (e *event) findTable(typed string) *room {
	for at, r := range e.rooms {
		if typed == strconv.Itoa(at+1) || strings.EqualFold(typed, string(r.summary.Code)) {
			return r
		}
	}
	return nil
}

// watchTable shows a member a table of the match.
func (l *Lobby) watchTable(p *player, typed string) error {
	switch r := p.event.findTable(typed); {
	case p.isSeated():
		return ErrSeated
	case r == nil:
		return message.New("tournament.no-such-table").Typed(typed)
	case r == p.room:
		return table.ErrAlreadyHere
	default:
		return l.enter(r, p, table.Watch{Player: p.atTable()})
	}
}

// sayInEvent reaches the members who are at no table, and from the host all of them.
func (l *Lobby) sayInEvent(p *player, typed string) error {
	text, err := table.CleanChat(typed)
	if err != nil {
		return err
	}
	for _, other := range p.event.members {
		if other.session != nil && (other.room == nil || p.event.Host == p.TableID()) {
			l.tell(nil, other, table.Chat{From: p.Name, Text: text}, new(p.Person()))
		}
	}
	return nil
}

// setFormat is the host's change, before the first match.
func (l *Lobby) setFormat(p *player, format Format) error {
	e, titles := p.event, format.Setup.Options.Titles
	if err := l.maySpeak(p); err != nil && titles != e.Format.Setup.Options.Titles {
		return err
	}
	if err := l.direct(e, tournament.Set{Player: p.TableID(), Format: format}); err != nil {
		return err
	}
	if _, known := e.titleAuthors[titles]; !known {
		e.titleAuthors = titleAuthors{titles: p.Person()}
	}
	e.members.refresh()
	return nil
}
