package lobby

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"president/lobby/internal/accounts"
	"president/lobby/internal/admissions"
	"president/lobby/internal/bans"
	"president/lobby/internal/daily"
	"president/lobby/internal/endings"
	"president/lobby/internal/journal"
	"president/lobby/internal/standing"
	"president/lobby/internal/store"
	"president/lobby/internal/tournament"
	"president/table"
)

// savedRoom is a table's document.
type savedRoom struct {
	table.Snapshot
	accounts.Removals
	TitleAuthors titleAuthors         `json:"titleAuthors,omitempty"`
	Open         openRound            `json:"open,omitzero"`
	Ratings      []table.RatingChange `json:"ratings,omitempty"`
	Tournament   table.Code           `json:"tournament,omitempty"`
	Number       int                  `json:"number,omitempty"` // in its match
}

func (r *room) document() savedRoom {
	saved := savedRoom{Snapshot: r.table.Snapshot(), Removals: r.removals, TitleAuthors: r.titleAuthors, Open: r.open, Ratings: r.ratings}
	if match, ok := r.purpose.(matchPlay); ok {
		saved.Tournament, saved.Number = match.event.Code, match.at
	}
	return saved
}

// savedEvent is a tournament's document.
type savedEvent struct {
	tournament.Record
	accounts.Removals
	TitleAuthors titleAuthors `json:"titleAuthors,omitempty"`
}

// copyOf takes a document as it is now, for the journal. It is nil for one that has gone.
func (l *Lobby) copyOf(key store.Key) journal.Document {
	switch key.Kind {
	case store.Tables:
		if r := l.rooms[table.Code(key.Name)]; r != nil && r.saved {
			return journal.JSON(r.document())
		}
	case store.Tournaments:
		if e := l.events[table.Code(key.Name)]; e != nil {
			return journal.JSON(savedEvent{e.Snapshot(), e.removals, e.titleAuthors})
		}
	case store.StandingTables:
		if kept, ok := l.standing.Find(table.Name(key.Name)); ok {
			return journal.JSON(kept)
		}
	case store.Bans:
		if ban, ok := l.bans.On(key.Name); ok {
			return journal.JSON(ban)
		}
	case store.Admissions:
		if admission, ok := l.admissions.Stored(key.Name); ok {
			return journal.JSON(admission)
		}
	case store.Mutes:
		if mute, ok := l.adminMutes.On(key.Name); ok {
			return journal.JSON(mute)
		}
	case store.Endings:
		if ending, ok := l.endings.Stored(key.Name); ok {
			return journal.JSON(ending)
		}
	case store.DailySecret:
		return journal.JSON(l.calendar.Secret())
	case store.DailyDeals:
		if day, ok := l.calendar.Day(daily.Date(key.Name)); ok {
			return journal.JSON(day)
		}
	case store.DailyAttempts:
		if attempt, ok := l.calendar.Stored(key.Name); ok {
			return journal.JSON(attempt)
		}
	case store.Players:
		if a := l.accounts.ByID(table.PlayerID(key.Name)); a != nil {
			return journal.JSON(*a)
		}
	case store.UnreadableTables:
		data := l.unreadable[key.Name]
		return func() ([]byte, error) { return data, nil }
	}
	return nil
}

// restore brings back what the last run saved, and starts the tables' holds.
func (l *Lobby) restore(disk journal.Disk) error {
	lastRound, err := l.store.LastRound(l.running)
	if err != nil {
		return err
	}
	saved := map[store.Kind][]store.Document{}
	for _, kind := range store.Kinds() {
		if saved[kind], err = l.store.Documents(l.running, kind); err != nil {
			return err
		}
	}

	l.journal = journal.New(journal.Config{
		Disk: disk, LastRound: lastRound, Log: l.log, Lock: &l.mu, Copy: l.copyOf, FailingChange: l.players.refresh,
	})
	if l.accounts, err = accounts.Load(saved[store.Players], l.journal.Note); err != nil {
		return err
	}
	if l.adminMutes, err = accounts.LoadAdminMutes(saved[store.Mutes], l.accounts); err != nil {
		return err
	}
	l.links = accounts.NewLinks(l.accounts)
	if l.endings, err = endings.Load(saved[store.Endings], l.journal.Note); err != nil {
		return err
	}
	if l.bans, err = bans.Load(saved[store.Bans], l.noteAtDoor); err != nil {
		return err
	}
	if l.admissions, err = admissions.Load(saved[store.Admissions], l.noteAtDoor); err != nil {
		return err
	}
	if l.calendar, err = daily.Load(saved[store.DailySecret], saved[store.DailyDeals], saved[store.DailyAttempts], l.journal.Note); err != nil {
		return err
	}
	l.standing = standing.NewRegister(l.journal.Note)
	for _, document := range saved[store.StandingTables] {
		if err := l.standing.Restore(document); err != nil {
			l.setAside(store.StandingTables, document, err)
		}
	}
	for _, document := range saved[store.Tournaments] {
		if err := l.restoreEvent(document); err != nil {
			l.setAside(store.Tournaments, document, err)
		}
	}
	for _, document := range saved[store.Tables] {
		if err := l.restoreTable(document); err != nil {
			l.setAside(store.Tables, document, err)
		}
	}

	l.accounts.ReleaseAllBut(func(id table.PlayerID) bool { return l.players[id] != nil })
	for _, r := range l.rooms.byAge() {
		l.stepOrLog(r, table.Tick{})
		l.updateKept(r) // in case its record was set aside
	}
	for _, e := range l.events.byAge() {
		for at := range e.Tables {
			if e.rooms[at] == nil { // in case it was set aside
				l.directOrLog(e, tournament.TableOver{Table: at})
			}
		}
		if len(e.members) > 0 {
			l.directOrLog(e, tournament.Tick{})
		}
	}
	return nil
}

func (l *Lobby) restoreEvent(document store.Document) error {
	var saved savedEvent
	if err := json.Unmarshal(document.JSON, &saved); err != nil {
		return err
	}
	t, err := saved.Restore(l.config.Timing, l.seeds.forTable(), time.Now())
	if err != nil {
		return err
	}
	members := players{}
	for _, person := range t.People {
		if person.Role == tournament.Left {
			continue
		}
		a := l.accounts.ByID(person.ID)
		if a == nil || l.players[person.ID] != nil {
			return fmt.Errorf("%q is unknown, or has two places", person.Name)
		}
		members.of(a)
	}
	e := l.addEvent(t)
	e.members, e.removals, e.titleAuthors = members, saved.Removals, saved.TitleAuthors
	for id, p := range members {
		p.event, l.players[id] = e, p
	}
	return nil
}

// restoreTable brings back the whole of a table, or none of it.
func (l *Lobby) restoreTable(document store.Document) error {
	var saved savedRoom
	if err := json.Unmarshal(document.JSON, &saved); err != nil {
		return err
	}
	if string(saved.Code) != document.Name {
		return errors.New("it is saved under another table's code")
	}
	t, err := saved.Restore(l.config.Timing, l.seeds.forTable(), time.Now())
	if err != nil {
		return err
	}
	var why purpose = openPlay{}
	e := l.events[saved.Tournament]
	switch {
	case e != nil && e.Playing() && saved.Number >= 0 && saved.Number < len(e.Tables):
		why = matchPlay{event: e, at: saved.Number}
	case saved.Match || e != nil:
		return errors.New("its tournament has no such table")
	}
	members := players{}
	for _, member := range t.Everyone() {
		p := cmp.Or(l.players[member.ID], &player{Account: l.accounts.ByID(member.ID)})
		if p.Account == nil || p.room != nil || p.event != e || members[member.ID] != nil {
			return fmt.Errorf("%q is unknown, or has two places", member.Name)
		}
		members[member.ID] = p
	}

	r := l.addRoom(t, why)
	if e != nil {
		e.rooms[saved.Number] = r
	}
	r.members, r.removals, r.titleAuthors, r.open = members, saved.Removals, saved.TitleAuthors, saved.Open
	r.ratings = saved.Ratings
	for id, p := range members {
		p.room, l.players[id] = r, p
	}
	return nil
}

// setAside keeps a table's document under another kind, which frees its code or name.
func (l *Lobby) setAside(kind store.Kind, document store.Document, cause error) {
	name := document.Name + " " + time.Now().UTC().Format(time.RFC3339)
	l.unreadable[name] = document.JSON
	l.journal.Note(store.Key{Kind: store.UnreadableTables, Name: name})
	l.journal.Note(store.Key{Kind: kind, Name: document.Name})
	l.log.Error("a saved table cannot be restored; it is kept in the database, and its players go to the lobby",
		"kind", store.UnreadableTables, "key", name, "error", cause)
}
