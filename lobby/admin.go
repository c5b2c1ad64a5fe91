package lobby

import (
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"slices"
	"strings"
	"time"

	"president/engine/message"
	"president/lobby/internal/accounts"
	"president/lobby/internal/tournament"
	"president/table"
)

// errKicked ends the session of a player whom an admin has put out.
var errKicked = message.New("refusal.kicked")

var errNotSaved = errors.New("done, but the server cannot save now, so a restart may undo it")

// Admin is what the server's admins may do. Each change is logged, and is on disk when its
// method returns. Players go by their display names, in any letter case.
type Admin struct {
	lobby *Lobby
	log   *slog.Logger
}

// Admin gives those powers to a caller who has checked who is asking.
func (l *Lobby) Admin() Admin { return Admin{l, l.log} }

// As has the log name the admin who acts, by their SSH user name and their key.
func (a Admin) As(who Arrival) Admin {
	return Admin{a.lobby, a.log.With("admin", accounts.Newcomer(who.User).Name, "admin-key", who.Key)}
}

// Log is where this admin's actions are noted.
func (a Admin) Log() *slog.Logger { return a.log }

// Status is the server in figures.
type Status struct {
	Started   time.Time
	Connected int
	Tables    int
	Profiles  int // keyed players on record
	Rounds    int // finished, ever
	Bans      int
	Saving    bool // false while saving fails
}

// Status is the server now.
func (a Admin) Status() (s Status) {
	l := a.lobby
	intact := l.store.Intact() == nil
	l.locked(func() {
		if !intact {
			l.journal.SaveNow() // fails, and logs why
		}
		s = Status{
			Started: l.started, Connected: len(l.players.sessions()), Tables: len(l.rooms), Profiles: l.accounts.Lasting(),
			Rounds: l.journal.Rounds(), Bans: l.bans.Len(), Saving: intact && !l.journal.Failing(),
		}
	})
	return s
}

// Tables is every table, private ones too, oldest first.
func (a Admin) Tables() (tables []table.Summary) {
	a.lobby.locked(func() {
		for _, r := range a.lobby.rooms.byAge() {
			tables = append(tables, r.summary)
		}
	})
	return tables
}

// Tournaments is those that are not over, private ones too, oldest first.
func (a Admin) Tournaments() (boards []*TournamentBoard) {
	a.lobby.locked(func() {
		for _, e := range a.lobby.events.unfinished() {
			boards = append(boards, e.currentBoard())
		}
	})
	return boards
}

// Connection is a connected player as an admin sees them.
type Connection struct {
	Presence
	Addr  netip.Addr
	Key   string // its fingerprint; empty for a guest
	Muted bool
}

// Players is everyone who is connected, by name.
func (a Admin) Players() (all []Connection) {
	a.lobby.locked(func() {
		for _, s := range a.lobby.players.sessions() {
			all = append(all, Connection{s.player.presence(), s.arrival.Addr, s.arrival.Key, a.lobby.adminMutes.Covers(s.player.Person())})
		}
	})
	slices.SortFunc(all, func(a, b Connection) int { return byName(a.Presence, b.Presence) })
	return all
}

// change runs f under the lock, and waits until what it did is saved.
func (a Admin) change(f func(*Lobby) error) error {
	var err error = ErrShutdown
	var saved <-chan struct{}
	a.lobby.locked(func() {
		if err = f(a.lobby); err == nil {
			saved = a.lobby.journal.SaveNow()
		}
	})
	if saved != nil {
		<-saved
	}
	if err == nil && !a.Status().Saving {
		return errNotSaved
	}
	return err
}

// changePlayer is change for one player, who need not be connected.
func (a Admin) changePlayer(done, name string, f func(*Lobby, *accounts.Account) error) error {
	return a.change(func(l *Lobby) error {
		p, err := l.accounts.Find(name)
		if err != nil {
			return err
		}
		name := p.Name
		if err := f(l, p); err != nil {
			return err
		}
		a.log.Info("admin "+done, "player", name)
		return nil
	})
}

// Kick disconnects a player and frees their seat. They may come back.
func (a Admin) Kick(name string) error {
	return a.changePlayer("kicked", name, func(l *Lobby, p *accounts.Account) error {
		if l.players[p.TableID()] == nil {
			return fmt.Errorf("%s is not here", p.Name)
		}
		l.putOut(p, errKicked)
		return nil
	})
}

// putOut takes a player off their table, unrated, and ends their session.
func (l *Lobby) putOut(known *accounts.Account, why error) {
	p := l.players[known.TableID()]
	if p == nil {
		return
	}
	l.endTry(p)
	l.leaveAll(p, table.Excused)
	if p.session != nil {
		p.session.end(why)
		p.session = nil
	}
	l.forget(p)
}

// Rename changes a player's display name, at their table too.
func (a Admin) Rename(name, to string) error {
	return a.changePlayer("renamed", name, func(l *Lobby, p *accounts.Account) error {
		if err := l.accounts.Rename(p, to); err != nil {
			return err
		}
		l.renameAtTables(p.TableID(), p.Name)
		if here := l.players[p.TableID()]; here != nil {
			here.refresh()
		}
		return nil
	})
}

// renameAtTables goes to every table, as rounds and standings remember those who have left it.
func (l *Lobby) renameAtTables(id table.PlayerID, name string) {
	l.standing.Rename(id, name)
	l.listing.notify()
	for _, r := range l.rooms.byAge() {
		l.stepOrLog(r, table.Rename{Player: id, Name: name})
	}
	for _, e := range l.events {
		if e.Had(id) {
			l.directOrLog(e, tournament.Rename{Player: id, Name: name})
		}
	}
}

// CloseTable sends everyone at a table to the lobby, or to their tournament's board. Its round
// is not rated. A tournament's own code ends it with the standings as they are.
func (a Admin) CloseTable(code string) error {
	return a.change(func(l *Lobby) error {
		found, err := l.findTable(code)
		if r := l.rooms[table.Code(strings.ToUpper(table.Clean(code)))]; r != nil && r.event() != nil {
			found, err = foundTable{room: r}, nil // which only its tournament's members find otherwise
		}
		if err != nil {
			return err
		}
		if found.event != nil {
			a.log.Info("admin ended a tournament")
			return l.direct(found.event, tournament.End{})
		}
		r, err := found.opened()
		if err == nil {
			a.log.Info("admin closed a table", "table", r.number)
			l.close(r, message.New("notice.closed-by-admin"), accounts.TableClosed)
		}
		return err
	})
}

// Announce tells everyone who is connected, and reports how many that is.
func (a Admin) Announce(text string) (told int, err error) {
	err = a.change(func(l *Lobby) error {
		text, err := table.CleanChat(text)
		if err != nil {
			return err
		}
		for _, s := range l.players.sessions() {
			s.player.notify(message.New("notice.announcement").Text("text", text))
			told++
		}
		a.log.Info("admin announced", "told", told) // the text may hold a private code
		return nil
	})
	return told, err
}
