package lobby

import (
	"cmp"
	"errors"
	"slices"

	"president/engine"
	"president/engine/message"
	"president/lobby/internal/standing"
	"president/lobby/internal/tournament"
	"president/table"
)

// The reasons that the lobby ends a session.
var (
	ErrReplaced = message.New("refusal.replaced")
	errTooSlow  = message.New("refusal.too-slow")
	ErrShutdown = message.New("refusal.shutdown")
)

// errClosed answers a command on a session that its own side has closed.
var errClosed = message.New("refusal.closed")

// Session is one connection's link to the lobby, and its mailbox. It is safe for
// concurrent use, and no command waits for a connection.
type Session struct {
	lobby   *Lobby
	arrival Arrival
	done    chan struct{}

	// Guarded by the lobby's lock.
	player  *player
	mailbox mailbox
	follows bool // wants the list of tables
	err     error

	usesChoices bool // a person plays, whose auto-pass is among their choices
	autoPass    bool // a program's
}

// Update is what has happened since the last one. Its events come before its view.
type Update struct {
	Events []table.Event
	View   *View // the newest; nil if it has not changed

	// Retracted is earlier chat and notices with the words of someone just muted, to take off a screen.
	Retracted []table.Event
}

// View is what a player may know now.
type View struct {
	ID       table.PlayerID // for [table.News.Message]
	Name     string         // as others see it
	Guest    bool           // came without a key
	New      bool           // has been to no table, and so is offered the lesson
	Defaults table.Setup    // what quick play plays
	Table    *table.View    // nil in the lobby

	Daily      *DailyRound     // nil unless Table is a daily deal's
	Tournament *TournamentView // nil unless they are in one, at one of its tables or not
	Today      Today           // only in the lobby

	MayLearn   bool   // they wait at Table, and are offered a lesson in its rules
	Invitation string // what a friend types after join, to come to Table

	Choices    Choices
	Untold     engine.Tips // the rules that the coach is still to explain
	LastSetup  table.Setup // of the last table that they opened; at first, Defaults
	CannotSave bool        // a restart would lose what is played now

	// Tables is the public tables, oldest first. It is there only in the lobby,
	// after [FollowTables], and is shared: do not write to it.
	Tables []table.Summary

	// These come with Tables.
	Standing    []StandingTable    // those that the player keeps or has played at
	Tournaments []*TournamentBoard // the public ones that are not over, and the player's own
	Here        []Presence         // the latest to arrive, in order; [Reader.Who] has everyone
	Connected   int
}

// attach makes s a player's session, in place of any other.
func (l *Lobby) attach(s *Session, p *player) {
	l.endTry(p)
	if p.session != nil {
		p.session.end(ErrReplaced)
	}
	p.session, s.player = s, p
	p.SettleKnown(l.defaults().Rules)
	s.mailbox.refresh()
	if p.room != nil {
		l.stepOrLog(p.room, table.Return{Player: p.TableID()})
		l.tellConnection(p)
	}
	if p.event != nil {
		l.directOrLog(p.event, tournament.Return{Player: p.TableID()})
		l.takePlace(p)
	}
}

// Changed signals that [Session.Next] has news, as it has on connecting.
func (s *Session) Changed() <-chan struct{} { return s.mailbox.changed }

// HasNews reports whether [Session.Next] would give anything.
func (s *Session) HasNews() bool {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	return s.mailbox.stale || len(s.mailbox.events)+len(s.mailbox.retracted) > 0
}

// Next empties the mailbox. If that holds a new deal or a result, it first waits
// the few milliseconds until they are on disk.
func (s *Session) Next() Update {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	for s.mailbox.saved != nil {
		saved := s.mailbox.saved
		s.mailbox.saved = nil
		s.lobby.mu.Unlock()
		<-saved
		s.lobby.mu.Lock()
	}
	events, stale := s.mailbox.take()
	update := Update{Events: events, Retracted: s.mailbox.retracted}
	s.mailbox.retracted = nil
	if stale && s.err == nil {
		update.View = s.view()
	}
	return update
}

func (s *Session) view() *View {
	p := s.player.inView()
	v := &View{ID: p.TableID(), Name: p.Name, Guest: p.Guest, New: p.IsNew(), Defaults: s.lobby.defaults(), Choices: p.Choices}
	v.LastSetup = *cmp.Or(p.LastSetup, &v.Defaults)
	if p.room == nil || p.room.coached {
		v.Untold = p.Untold(v.Defaults.Rules)
	}
	v.CannotSave = s.lobby.journal.Failing()
	if p.event != nil {
		v.Tournament, v.Invitation = p.event.viewFor(p.TableID()), string(p.event.Code)
	}
	if p.room != nil {
		v.Table, v.Invitation = s.lobby.viewOf(p), cmp.Or(v.Invitation, s.lobby.invitationFor(p.room, p))
		p.room.purpose.show(v)
	} else {
		v.Today = s.lobby.todayFor(p.Account)
	}
	if p.room == nil && p.event == nil && s.follows {
		l := s.lobby
		if v.Tables = l.listing.tables(l.rooms); !p.Guest {
			v.Standing = l.describe(slices.DeleteFunc(l.standing.Of(p.TableID()), func(k standing.Table) bool { return !k.Knows(p.TableID()) }))
		}
		v.Tournaments = l.events.openTo(p.TableID())
		v.Here, v.Connected = l.listing.here(), len(l.listing.arrivals)
	}
	v.MayLearn = mayLearn(p, v)
	s.lobby.hideMutedWords(p, v)
	return v
}

// Done is closed when the session has ended.
func (s *Session) Done() <-chan struct{} { return s.done }

// Err is why the lobby ended the session, or nil if it has not.
func (s *Session) Err() error {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	if errors.Is(s.err, errClosed) {
		return nil
	}
	return s.err
}

// Close says that the connection is gone. The player's place is held (8.6).
// Every session must be closed, also one that has ended.
func (s *Session) Close() {
	l := s.lobby
	l.locked(func() {
		p := s.player
		s.end(errClosed)
		if p.session != s {
			return
		}
		l.endTry(p)
		p.session = nil
		if p.room != nil && p.room.fleeting {
			l.leave(p, table.Excused)
		} else if p.room != nil {
			l.stepOrLog(p.room, table.Drop{Player: p.TableID()})
		}
		if p.event != nil {
			l.directOrLog(p.event, tournament.Drop{Player: p.TableID()})
		}
		l.forget(p)
		l.log.Info("disconnected", "player", p.Name)
	})
}

func (s *Session) end(why error) {
	if s.err == nil {
		s.err = why
		close(s.done)
		s.lobby.listing.depart(s)
		if s.arrival.Dismissed != nil && !errors.Is(why, errClosed) {
			go s.arrival.Dismissed()
		}
	}
}

// post adds an event to the mailbox, and ends a session whose mailbox is full.
func (s *Session) post(event table.Event) {
	if s.err == nil && !s.mailbox.add(event) {
		s.end(errTooSlow)
	}
}
