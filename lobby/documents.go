package lobby

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"president/lobby/internal/accounts"
	"president/lobby/internal/admissions"
	"president/lobby/internal/bans"
	"president/lobby/internal/endings"
	"president/lobby/internal/journal"
	"president/lobby/internal/standing"
	"president/lobby/internal/store"
	"president/table"
)

// savedRoom is a table's document.
type savedRoom struct {
	table.Snapshot
	accounts.Removals
	TitleAuthors titleAuthors         `json:"titleAuthors,omitempty"`
	Open         openRound            `json:"open,omitzero"`
	Ratings      []table.RatingChange `json:"ratings,omitempty"`
}

// copyOf takes a document as it is now, for the journal. It is nil for one that has gone.
func (l *Lobby) copyOf(key store.Key) journal.Document {
	switch key.Kind {
	case store.Tables:
		if r := l.rooms[table.Code(key.Name)]; r != nil && r.saved {
			return journal.JSON(savedRoom{r.table.Snapshot(), r.removals, r.titleAuthors, r.open, r.ratings})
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
	lastRound, roundsErr := l.store.LastRound(l.running)
	savedAccounts, accountsErr := l.store.Documents(l.running, store.Players)
	savedBans, bansErr := l.store.Documents(l.running, store.Bans)
	savedAdmissions, admissionsErr := l.store.Documents(l.running, store.Admissions)
	savedMutes, mutesErr := l.store.Documents(l.running, store.Mutes)
	savedTables, tablesErr := l.store.Documents(l.running, store.Tables)
	savedStanding, standingErr := l.store.Documents(l.running, store.StandingTables)
	savedEndings, endingsErr := l.store.Documents(l.running, store.Endings)
	err := errors.Join(roundsErr, accountsErr, bansErr, admissionsErr, mutesErr, tablesErr, standingErr, endingsErr)
	if err != nil {
		return err
	}

	l.journal = journal.New(journal.Config{
		Disk: disk, LastRound: lastRound, Log: l.log, Lock: &l.mu, Copy: l.copyOf, FailingChange: l.players.refresh,
	})
	if l.accounts, err = accounts.Load(savedAccounts, l.journal.Note); err != nil {
		return err
	}
	if l.adminMutes, err = accounts.LoadAdminMutes(savedMutes, l.accounts); err != nil {
		return err
	}
	l.links = accounts.NewLinks(l.accounts)
	if l.endings, err = endings.Load(savedEndings, l.journal.Note); err != nil {
		return err
	}
	if l.bans, err = bans.Load(savedBans, l.noteAtDoor); err != nil {
		return err
	}
	if l.admissions, err = admissions.Load(savedAdmissions, l.noteAtDoor); err != nil {
		return err
	}
	l.standing = standing.NewRegister(l.journal.Note)
	for _, document := range savedStanding {
		if err := l.standing.Restore(document); err != nil {
			l.setAside(store.StandingTables, document, err)
		}
	}
	for _, document := range savedTables {
		if err := l.restoreTable(document); err != nil {
			l.setAside(store.Tables, document, err)
		}
	}

	l.accounts.ReleaseAllBut(func(id table.PlayerID) bool { return l.players[id] != nil })
	for _, r := range l.rooms.byAge() {
		l.stepOrLog(r, table.Tick{})
		l.updateKept(r) // in case its record was set aside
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
	members := players{}
	for _, member := range t.Everyone() {
		a := l.accounts.ByID(member.ID)
		if a == nil || l.players[member.ID] != nil || members[member.ID] != nil {
			return fmt.Errorf("%q is unknown, or has two places", member.Name)
		}
		members.of(a)
	}

	r := l.addRoom(t, openPlay{})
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
