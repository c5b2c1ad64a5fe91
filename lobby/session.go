package lobby

import (
	"cmp"
	"errors"

	"president/table"
)

// maxEvents is how many results and lines of chat may wait for a connection
// before it is dropped.
const maxEvents = 256

// The reasons that the lobby ends a session, worded for the player.
var (
	ErrReplaced = errors.New("you connected again from somewhere else, so this connection is closed")
	errTooSlow  = errors.New("your connection fell too far behind; connect again to carry on")
	ErrShutdown = errors.New("the server is shutting down; thanks for playing")
)

// errClosed answers a command on a session that its own side has closed.
var errClosed = errors.New("the connection is closed")

// Session is one connection's link to the lobby, and its mailbox. It is safe for
// concurrent use, and no command waits for a connection.
//
// The errors of its commands are worded for the player.
type Session struct {
	lobby   *Lobby
	arrival Arrival
	changed chan struct{}
	done    chan struct{}

	// Guarded by the lobby's lock.
	player  *player
	saved   <-chan struct{} // if not nil, the mailbox stays shut until this is closed
	events  []table.Event
	stale   bool // the view has changed since Next last gave it
	follows bool // wants the list of tables
	err     error
}

// Update is what has happened since the last one. Its events come before its view.
type Update struct {
	Events []table.Event
	View   *View // the newest; nil if it has not changed
}

// View is what a player may know now.
type View struct {
	Name     string      // as others see it
	Guest    bool        // came without a key
	Defaults table.Setup // what quick play plays
	Table    *table.View // nil in the lobby

	Choices   Choices
	LastSetup table.Setup // of the last table that they opened; at first, Defaults
	Trouble   string      // a sentence to show while saving fails

	// Tables is the public tables, oldest first. It is there only in the lobby,
	// after [Session.FollowTables], and is shared: do not write to it.
	Tables []table.Summary
}

// sessions is those of everyone who is connected, in no order.
func (l *Lobby) sessions() []*Session {
	var sessions []*Session
	for _, p := range l.players {
		if p.session != nil {
			sessions = append(sessions, p.session)
		}
	}
	return sessions
}

// attach gives a player a session in place of any other.
func (l *Lobby) attach(p *player, s *Session) {
	if p.session != nil {
		p.session.end(ErrReplaced)
	}
	p.session, s.player = s, p
	s.refresh()
	if p.room != nil {
		l.must(p.room, table.Return{Player: p.tableID()})
	}
}

// Changed signals that [Session.Next] has news, as it has on connecting.
func (s *Session) Changed() <-chan struct{} { return s.changed }

// Next empties the mailbox. If that holds a new deal or a result, it first waits
// the few milliseconds until they are on disk.
func (s *Session) Next() Update {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	for s.saved != nil {
		saved := s.saved
		s.saved = nil
		s.lobby.mu.Unlock()
		<-saved
		s.lobby.mu.Lock()
	}
	u := Update{Events: s.events}
	if s.stale && s.err == nil {
		u.View = s.view()
	}
	s.events, s.stale = nil, false
	return u
}

func (s *Session) view() *View {
	p := s.player
	v := &View{Name: p.Name, Guest: p.Guest, Defaults: s.lobby.defaults(), Choices: p.Choices}
	v.LastSetup = *cmp.Or(p.LastSetup, &v.Defaults)
	if s.lobby.journal.failing {
		v.Trouble = troubleNote
	}
	switch {
	case p.room != nil:
		v.Table = new(p.room.table.View(p.tableID()))
	case s.follows:
		v.Tables = s.lobby.tables()
	}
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
		p.session = nil
		if p.room != nil {
			l.must(p.room, table.Drop{Player: p.tableID()})
		}
		l.forget(p)
		l.config.Log.Info("disconnected", "player", p.Name)
	})
}

func (s *Session) end(why error) {
	if s.err == nil {
		s.err = why
		close(s.done)
	}
}

// refresh marks the view as out of date.
func (s *Session) refresh() {
	s.stale = true
	s.signal()
}

// post adds an event to the mailbox. Notices give way first, so that nobody can
// push a slow reader out by coming and going.
func (s *Session) post(event table.Event) {
	_, isNotice := event.(table.Notice)
	switch {
	case isNotice && len(s.events) >= maxEvents/2:
	case len(s.events) == maxEvents:
		s.end(errTooSlow)
	default:
		s.events = append(s.events, event)
		s.signal()
	}
}

func (s *Session) signal() {
	select {
	case s.changed <- struct{}{}:
	default:
	}
}
