package lobby

import (
	"strings"
	"time"

	"president/engine/message"
	"president/engine/spelling"
	"president/lobby/internal/accounts"
	"president/lobby/internal/limit"
	"president/lobby/internal/standing"
	"president/table"
)

// codeGuessRate is how many wrong codes and names an address may try, so that a private
// table cannot be found by trying them all.
var codeGuessRate = limit.Rate{Most: 60, Window: time.Minute}

// ErrNoSuchTable answers a code or a name that no table has.
var ErrNoSuchTable = message.New("refusal.no-such-table")

// foundTable is a table that is open, or standing, or both.
type foundTable struct {
	room   *room          // nil while it is closed
	kept   standing.Table // has no name unless it is a standing table
	event  *event         // if it is no table, but a tournament
	byName bool           // and not by its code or its invitation
}

func (f foundTable) listed() bool {
	return f.room != nil && !f.room.summary.Private || f.event != nil && !f.event.Format.Setup.Private
}

// opened is the table's room, for what cannot open it.
func (f foundTable) opened() (*room, error) {
	if f.room == nil {
		return nil, message.New("refusal.table-closed").Text("table", string(f.kept.Name))
	}
	return f.room, nil
}

// findTable takes a code, or a standing table's name or invitation, as typed.
func (l *Lobby) findTable(typed string) (foundTable, error) {
	typed = table.Clean(spelling.Narrow(typed))
	if r := l.rooms[table.Code(strings.ToUpper(typed))]; r != nil && r.listed {
		kept, _ := l.standing.Find(r.summary.Name)
		return foundTable{room: r, kept: kept}, nil
	}
	if e := l.events[table.Code(strings.ToUpper(typed))]; e != nil {
		return foundTable{event: e}, nil
	}
	if kept, ok := l.standing.Invited(typed); ok {
		return foundTable{room: l.rooms.named(kept.Name), kept: kept}, nil
	}
	if kept, ok := l.standing.Called(typed); ok {
		return foundTable{room: l.rooms.named(kept.Name), kept: kept, byName: true}, nil
	}
	return foundTable{}, noSuchTable(typed)
}

func noSuchTable(typed string) error {
	if typed = table.Clean(typed); len(typed) > table.CodeLength {
		return ErrNoSuchTable.In("name").Typed(typed)
	}
	return ErrNoSuchTable.Typed(strings.ToUpper(typed))
}

// guessTable is findTable for a visitor, whose wrong guesses are limited. A name is easy to
// guess, so to a stranger it is as good as a wrong one unless the lobby lists it.
func (l *Lobby) guessTable(from Arrival, who table.PlayerID, typed string) (foundTable, error) {
	now := time.Now()
	found, err := l.findTable(typed)
	switch {
	case err == nil && found.listed(), found.kept.Knows(who), found.room != nil && found.room.members[who] != nil, found.event != nil && found.event.Had(who):
		return found, nil
	case l.codeGuesses.Spent(from.Addr, now):
		return foundTable{}, accounts.ErrTooManyTries
	case err != nil || found.byName:
		l.codeGuesses.Miss(from.Addr, now)
		return foundTable{}, noSuchTable(typed)
	}
	return found, nil
}

// invitationFor is the word with which a player brings a friend to their table. That of a
// standing table is good for ever, so someone who only watches gets tonight's code.
func (l *Lobby) invitationFor(r *room, p *player) string {
	kept, ok := l.standing.Find(r.summary.Name)
	if !ok || l.mutesKeeper(p, kept.Name) || r.table.Whereabouts(p.TableID()) == table.Watching && !kept.Knows(p.TableID()) {
		return string(r.summary.Code)
	}
	return kept.Invitation()
}
