package lobby

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"president/engine"
	"president/lobby/internal/accounts"
	"president/lobby/internal/limit"
	"president/table"
)

// codeGuessRate is how many wrong codes an address may try, so that a private table
// cannot be found by trying them all.
var codeGuessRate = limit.Rate{Most: 60, Window: time.Minute}

// ErrNoSuchTable answers a code that no open table has.
var ErrNoSuchTable = errors.New("there is no table")

var errTooManyTables = errors.New("the server is at its limit of tables")

// rooms is the open tables.
type rooms map[table.Code]*room

func (rs rooms) byAge() []*room {
	return slices.SortedFunc(maps.Values(rs), func(a, b *room) int { return cmp.Compare(a.number, b.number) })
}

func (rs rooms) find(typed string) (*room, error) {
	code := table.Code(strings.ToUpper(table.Clean(typed)))
	if r := rs[code]; r != nil {
		return r, nil
	}
	return nil, fmt.Errorf("%w %.12q; a code is four letters, shown at the top of the table", ErrNoSuchTable, code)
}

func (rs rooms) freeCode(s seeds) table.Code {
	for {
		if code := table.Code(s.letters(table.CodeLength)); rs[code] == nil {
			return code
		}
	}
}

// guessRoom finds a table for a player, whose wrong guesses are limited.
func (l *Lobby) guessRoom(from Arrival, typed string) (*room, error) {
	now := time.Now()
	r, err := l.rooms.find(typed)
	switch {
	case r != nil && !r.summary.Private:
	case l.codeGuesses.Spent(from.Addr, now):
		return nil, accounts.ErrTooManyTries
	case err != nil:
		l.codeGuesses.Miss(from.Addr, now)
	}
	return r, err
}

// open makes a table. It closes again unless somebody joins it at once.
func (l *Lobby) open(setup table.Setup, quick bool) (*room, error) {
	if err := setup.Check(); err != nil {
		return nil, err
	}
	if most := l.config.MaxTables; most > 0 && len(l.rooms) >= most {
		return nil, fmt.Errorf("%w (max-tables is %d); join one, or try again later", errTooManyTables, most)
	}
	l.heartbeat.start()
	config := table.Config{Setup: setup, Code: l.rooms.freeCode(l.seeds), Quick: quick, Timing: l.config.Timing}
	r := l.addRoom(table.New(config, l.seeds.forTable(), l.heartbeat.now()))
	l.log.Info("table opened", "table", r.number, "rules", setup.Rules.String(), "private", setup.Private)
	return r, nil
}

func (l *Lobby) addRoom(t *table.Table) *room {
	l.opened++
	r := &room{lobby: l, table: t, number: l.opened, summary: t.Summary(time.Now()), members: players{}, forfeits: map[engine.Seat]int{}}
	r.timer = time.AfterFunc(time.Hour, func() { l.locked(func() { r.doOrLog(table.Tick{}) }) })
	l.rooms[r.summary.Code] = r
	return r
}
