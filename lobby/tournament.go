package lobby

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"president/engine/message"
	"president/lobby/internal/accounts"
	"president/lobby/internal/store"
	"president/lobby/internal/tournament"
	"president/table"
)

const (
	maxTournaments  = 20  // that are not over
	pastTournaments = 500 // that are kept

	boardEvery = 200 * time.Millisecond // so that a crowd's small changes cost few views
)

// event is a tournament and what it takes to drive one.
type event struct {
	*tournament.Tournament
	members      players
	rooms        map[int]*room // the open tables, by their number in the match
	removals     accounts.Removals
	titleAuthors titleAuthors
	directed     table.Direct      // as its tables were last told
	board        *tournament.Board // nil when out of date
	timer        *time.Timer
	refresh      *time.Timer // nil unless its members' views are out of date
}

func (e *event) key() store.Key { return store.Key{Kind: store.Tournaments, Name: string(e.Code)} }

func (e *event) stopTimers() {
	if e.timer.Stop(); e.refresh != nil {
		e.refresh.Stop()
	}
}

// events is the tournaments, past ones too.
type events map[table.Code]*event

func olderEvent(a, b *event) int {
	return cmp.Or(a.Opened.Compare(b.Opened), cmp.Compare(a.Code, b.Code))
}

func (es events) byAge() []*event { return slices.SortedFunc(maps.Values(es), olderEvent) }

// unfinished is those that are not over, oldest first.
func (es events) unfinished() (open []*event) {
	for _, e := range es {
		if e.Stage != tournament.Over {
			open = append(open, e)
		}
	}
	slices.SortFunc(open, olderEvent)
	return open
}

func (l *Lobby) addEvent(t *tournament.Tournament) *event {
	e := &event{Tournament: t, members: players{}, rooms: map[int]*room{}}
	e.timer = l.after(time.Hour, func() { l.directOrLog(e, tournament.Tick{}) })
	e.timer.Stop() // until a command sets it
	l.events[e.Code] = e
	return e
}

// direct gives a tournament a command and carries out the effects. It steps tables, so a
// table's own step leaves it for [Lobby.later].
func (l *Lobby) direct(e *event, c tournament.Command) error {
	now, stage := time.Now(), e.Stage
	effects, err := e.Do(now, c)
	if e.timer.Stop(); !effects.Wake.IsZero() {
		e.timer.Reset(effects.Wake.Sub(now))
	}
	l.noteChange(e)
	for _, news := range effects.News {
		for _, p := range e.members {
			p.notify(news)
		}
	}
	for _, id := range effects.Released {
		l.unlink(e.members[id], table.Excused)
	}
	if effects.Ended {
		l.endEvent(e)
	}
	if effects.Deal {
		l.openMatch(e)
	}
	l.directTables(e)
	if e.Stage != stage || effects.Deal {
		saved := l.journal.SaveNow()
		for _, s := range e.members.sessions() {
			s.mailbox.saved = saved
		}
		e.members.refresh()
	}
	if e.Stage == tournament.Over && e.Match == 0 && len(e.members) == 0 { // it never began
		l.dropEvent(e)
	}
	return err
}

// directOrLog is direct for a command that no player is waiting on.
func (l *Lobby) directOrLog(e *event, c tournament.Command) {
	if err := l.direct(e, c); err != nil {
		l.log.Error("tournament refused a command", "error", err)
	}
}

// noteChange saves a tournament, and soon shows its members the new board.
func (l *Lobby) noteChange(e *event) {
	e.board = nil
	l.journal.Note(e.key())
	if e.refresh == nil {
		e.refresh = l.after(boardEvery, func() {
			e.refresh = nil
			l.listing.notify()
			for _, p := range e.members {
				if p.room == nil || !p.room.table.Plays(p.TableID()) {
					p.refresh()
				}
			}
		})
	}
}

func (l *Lobby) endEvent(e *event) {
	for _, r := range e.rooms {
		l.close(r, message.Message{}, accounts.TableClosed)
	}
	if winner := e.Winner(); winner != nil {
		l.accounts.CreditTournament(winner.ID)
	}
	l.log.Info("tournament over", "matches", e.Match)
	past := slices.DeleteFunc(l.events.byAge(), func(old *event) bool { return old.Stage != tournament.Over })
	for _, old := range past[:max(0, len(past)-pastTournaments)] {
		if len(old.members) == 0 {
			l.dropEvent(old)
		}
	}
}

func (l *Lobby) dropEvent(e *event) {
	e.stopTimers()
	delete(l.events, e.Code)
	l.journal.Note(e.key())
	l.listing.notify()
}

// checkRoomForEvent ends a deserted tournament if that is what it takes.
func (l *Lobby) checkRoomForEvent() error {
	open := l.events.unfinished()
	if len(open) < maxTournaments {
		return nil
	}
	if i := slices.IndexFunc(open, func(e *event) bool { return len(e.members.sessions()) == 0 }); i >= 0 {
		return l.direct(open[i], tournament.End{})
	}
	return message.New("tournament.too-many").Count(maxTournaments)
}

// reserved is how many tables the tournaments that have begun may still open.
func (es events) reserved() (tables int) {
	for _, e := range es {
		if e.Stage != tournament.Gather {
			tables += max(0, e.TablesFor(0)-len(e.rooms))
		}
	}
	return tables
}

// checkTablesFor refuses what would take a tournament past the server's limit of tables.
func (l *Lobby) checkTablesFor(e *event, morePlayers int) error {
	needed := e.TablesFor(morePlayers)
	free := l.config.MaxTables - len(l.rooms) - l.events.reserved()
	if e.Stage != tournament.Gather {
		free += e.TablesFor(0)
	}
	if l.config.MaxTables > 0 && needed > free {
		return message.New("tournament.too-few-tables").Count(needed).Int("free", max(0, free))
	}
	return nil
}
