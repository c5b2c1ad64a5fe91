package lobby

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"president/engine/message"
	"president/lobby/internal/standing"
	"president/table"
)

var errTooManyTables = message.New("refusal.too-many-tables")

// rooms is the open tables.
type rooms map[table.Code]*room

func (rs rooms) byAge() []*room {
	return slices.SortedFunc(maps.Values(rs), func(a, b *room) int { return cmp.Compare(a.number, b.number) })
}

// named is the open table that is kept under exactly this name, or nil.
func (rs rooms) named(name table.Name) *room {
	for _, r := range rs {
		if r.summary.Name == name {
			return r
		}
	}
	return nil
}

// freeCode is one that no table and no tournament has.
func (l *Lobby) freeCode() table.Code {
	for {
		if code := table.Code(l.seeds.letters(table.CodeLength)); l.rooms[code] == nil && l.events[code] == nil {
			return code
		}
	}
}

// open makes a table. It closes again unless somebody joins it at once.
func (l *Lobby) open(setup table.Setup, quick bool) (*room, error) {
	return l.reopen(standing.Table{Kept: table.Kept{Setup: setup}}, quick)
}

// reopen is open for a table that may have a name and a past.
func (l *Lobby) reopen(kept standing.Table, quick bool) (*room, error) {
	setup := kept.Setup
	if err := setup.Check(); err != nil {
		return nil, err
	}
	if err := l.checkRoomForTable(); err != nil {
		return nil, err
	}
	config := table.Config{Code: l.freeCode(), Quick: quick, Timing: l.config.Timing}
	r := l.addRoom(kept.Reopen(config, l.seeds.forTable(), time.Now()), openPlay{})
	r.removals = kept.RemovalsAt(time.Now())
	l.updateKept(r) // one from an earlier release has no secret yet
	l.log.Info("table opened", "table", r.number, "rules", setup.Rules.String(), "private", setup.Private)
	return r, nil
}

func (l *Lobby) checkRoomForTable() error {
	most, reserved := l.config.MaxTables, l.events.reserved()
	if most > 0 && len(l.rooms)+reserved >= most {
		l.makeRoom()
	}
	if most > 0 && len(l.rooms)+reserved >= most {
		return errTooManyTables.Count(most)
	}
	return nil
}

func (l *Lobby) addRoom(t *table.Table, why purpose) *room {
	l.opened++
	l.startHeartbeat()
	r := &room{terms: why.terms(), purpose: why, table: t, number: l.opened, summary: t.Summary(time.Now()), members: players{}}
	r.timer = l.after(time.Hour, func() { l.stepOrLog(r, table.Tick{}) })
	r.summary = l.summarise(r, time.Now()) // a restored table has players, and so ratings
	l.rooms[r.summary.Code] = r
	return r
}
