package lobby

import (
	"errors"
	"fmt"
	"net/netip"
	"time"

	"president/lobby/internal/store"
	"president/table"
)

// errKicked ends the session of a player whom the host has put out.
var errKicked = errors.New("the host has disconnected you")

var errNotSaved = errors.New("done, but the server cannot save now, so a restart may undo it")

// Admin is what the host may do. Each change is logged, and is on disk when its
// method returns. Players go by their display names, in any letter case.
type Admin struct{ lobby *Lobby }

// Admin gives the host's powers to a caller who has checked who is asking.
func (l *Lobby) Admin() Admin { return Admin{l} }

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
	l.locked(func() {
		s = Status{Started: l.started, Tables: len(l.rooms), Rounds: int(l.journal.lastRound), Bans: len(l.bans), Saving: !l.journal.failing}
		s.Connected = len(l.sessions())
		for _, p := range l.profiles.byID {
			if !p.Passing && !p.Guest {
				s.Profiles++
			}
		}
	})
	return s
}

// Tables is every table, private ones too, oldest first.
func (a Admin) Tables() (tables []table.Summary) {
	a.lobby.locked(func() {
		for _, r := range a.lobby.roomsByAge() {
			tables = append(tables, r.summary)
		}
	})
	return tables
}

// Connection is a connected player as the host sees them.
type Connection struct {
	Presence
	Addr  netip.Addr
	Key   string // its fingerprint; empty for a guest
	Muted bool
}

// Players is everyone who is connected, by name.
func (a Admin) Players() (all []Connection) {
	a.lobby.locked(func() {
		for _, s := range a.lobby.sessionsByName() {
			all = append(all, Connection{s.player.presence(), s.arrival.Addr, s.arrival.Key, s.player.Muted})
		}
	})
	return all
}

// change runs f under the lock, and waits until what it did is saved.
func (a Admin) change(f func(*Lobby) error) error {
	err := ErrShutdown
	var saved <-chan struct{}
	a.lobby.locked(func() {
		if err = f(a.lobby); err == nil {
			saved = a.lobby.saveNow()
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
func (a Admin) changePlayer(done, name string, f func(*Lobby, *profile) error) error {
	return a.change(func(l *Lobby) error {
		p, err := l.profiles.find(name)
		if err != nil {
			return err
		}
		name := p.Name
		if err := f(l, p); err != nil {
			return err
		}
		l.config.Log.Info("admin "+done, "player", name)
		return nil
	})
}

// Kick disconnects a player and frees their seat. They may come back.
func (a Admin) Kick(name string) error {
	return a.changePlayer("kicked", name, func(l *Lobby, p *profile) error {
		if l.players[p.tableID()] == nil {
			return fmt.Errorf("%s is not here", p.Name)
		}
		l.putOut(p, errKicked)
		return nil
	})
}

// putOut takes a player off their table, unrated, and ends their session.
func (l *Lobby) putOut(known *profile, why error) {
	p := l.players[known.tableID()]
	if p == nil {
		return
	}
	if p.room != nil {
		l.leave(p, table.Excused, "")
	}
	if p.session != nil {
		p.session.end(why)
		p.session = nil
	}
	l.forget(p)
}

// Mute stops a player's chat, or lets it through again. For a guest it lasts their visit.
func (a Admin) Mute(name string, muted bool) error {
	done := "unmuted"
	if muted {
		done = "muted"
	}
	return a.changePlayer(done, name, func(l *Lobby, p *profile) error {
		p.Muted = muted
		l.keep(p)
		return nil
	})
}

// Rename changes a player's display name, at their table too.
func (a Admin) Rename(name, to string) error {
	return a.changePlayer("renamed", name, func(l *Lobby, p *profile) error {
		if err := l.rename(p, to); err != nil {
			return err
		}
		l.renameAtTables(p.tableID(), p.Name)
		if here := l.players[p.tableID()]; here != nil && here.session != nil {
			here.session.refresh()
		}
		return nil
	})
}

// renameAtTables goes to every table, as a round remembers those who have left it.
func (l *Lobby) renameAtTables(id table.PlayerID, name string) {
	for _, r := range l.roomsByAge() {
		l.must(r, table.Rename{Player: id, Name: name})
	}
}

// Erase deletes a player's profile, keys and history, and takes their name out of
// the records of their rounds, which the other players keep.
func (a Admin) Erase(name string) error {
	return a.changePlayer("erased", name, func(l *Lobby, p *profile) error {
		l.putOut(p, errKicked)
		l.renameAtTables(p.tableID(), store.ErasedName)
		l.deleteProfile(p)
		l.journal.erased = append(l.journal.erased, p.ID)
		return nil
	})
}

// CloseTable sends everyone at a table to the lobby. Its round is not rated.
func (a Admin) CloseTable(code string) error {
	return a.change(func(l *Lobby) error {
		r, err := l.roomByCode(code)
		if err == nil {
			l.config.Log.Info("admin closed a table", "table", r.number)
			l.close(r, "The host has closed the table")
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
		for _, s := range l.sessions() {
			s.post(table.Notice("The host says: " + text))
			told++
		}
		l.config.Log.Info("admin announced", "told", told) // the text may hold a private code
		return nil
	})
	return told, err
}
