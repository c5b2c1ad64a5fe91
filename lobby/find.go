package lobby

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"president/lobby/internal/accounts"
	"president/lobby/internal/limit"
	"president/lobby/internal/standing"
	"president/table"
)

// codeGuessRate is how many wrong codes and names an address may try, so that a private
// table cannot be found by trying them all.
var codeGuessRate = limit.Rate{Most: 60, Window: time.Minute}

// ErrNoSuchTable answers a code or a name that no table has.
var ErrNoSuchTable = errors.New("there is no table")

// foundTable is a table that is open, or standing, or both.
type foundTable struct {
	room *room          // nil while it is closed
	kept standing.Table // has no name unless it is a standing table
}

func (f foundTable) private() bool {
	if f.room != nil {
		return f.room.summary.Private
	}
	return f.kept.Setup.Private
}

// opened is the table's room, for what cannot open it.
func (f foundTable) opened() (*room, error) {
	if f.room == nil {
		return nil, fmt.Errorf("nobody is at %s now; join it to open it", f.kept.Name)
	}
	return f.room, nil
}

// findTable takes a code or a standing table's name, as typed.
func (l *Lobby) findTable(typed string) (foundTable, error) {
	typed = table.Clean(typed)
	code, name := table.Code(strings.ToUpper(typed)), table.Name(typed)
	r := l.rooms[code]
	if r != nil {
		name = r.summary.Name
	}
	switch kept, ok := l.standing.Find(name); {
	case ok:
		return foundTable{l.rooms.named(kept.Name), kept}, nil
	case r != nil:
		return foundTable{room: r}, nil
	case len(typed) > table.CodeLength:
		return foundTable{}, fmt.Errorf("%w %.20q; a code is four letters, and no table is kept under that name", ErrNoSuchTable, typed)
	}
	return foundTable{}, fmt.Errorf("%w %.12q; a code is four letters, shown at the top of the table", ErrNoSuchTable, code)
}

// guessTable is findTable for a visitor, whose wrong guesses are limited.
func (l *Lobby) guessTable(from Arrival, typed string) (foundTable, error) {
	now := time.Now()
	found, err := l.findTable(typed)
	switch {
	case err == nil && !found.private():
	case l.codeGuesses.Spent(from.Addr, now):
		return foundTable{}, accounts.ErrTooManyTries
	case err != nil:
		l.codeGuesses.Miss(from.Addr, now)
	}
	return found, err
}
