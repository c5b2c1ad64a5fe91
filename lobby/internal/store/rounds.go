package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"president/engine"
	"president/table"
)

// PlayerID is a keyed player for good. Nobody has 0.
type PlayerID int64

// TableID is what tables know the player by.
func (id PlayerID) TableID() table.PlayerID { return table.PlayerID(strconv.FormatInt(int64(id), 10)) }

// RoundID numbers the server's rounds from 1, in the order they were first recorded.
type RoundID int64

// Round is a round that has ended, for everyone or for somebody.
type Round struct {
	ID      RoundID
	Ended   time.Time
	Table   table.Code
	Private bool
	Unrated bool
	Number  int // at its table
	Record  engine.Record
	Present []Attendance

	Unfinished bool // its record has only the rules
}

// Attendance is a keyed player at a round's table. Its JSON is stored.
type Attendance struct {
	Player    PlayerID    `json:"player"`
	Seat      engine.Seat `json:"seat"` // NoSeat for one who queued or watched
	Rating    int         `json:"rating"`
	Change    int         `json:"change"`
	Cause     table.Cause `json:"cause"`
	Uncounted bool        `json:"-"` // the round is not in their own history
}

// Attendance is a player's, if they were at the table.
func (r Round) Attendance(player PlayerID) (own Attendance, present bool) {
	i := slices.IndexFunc(r.Present, func(a Attendance) bool { return a.Player == player })
	if i < 0 {
		return Attendance{}, false
	}
	return r.Present[i], true
}

// Without is the round as it reads once a player has been erased.
func (r Round) Without(e Erasure) Round {
	own, present := r.Attendance(e.Player)
	r.Present = slices.DeleteFunc(slices.Clone(r.Present), func(a Attendance) bool { return a.Player == e.Player })
	r.Record.Players = slices.Clone(r.Record.Players)
	for i, name := range r.Record.Players {
		seat := engine.Seat(i)
		anothers := slices.ContainsFunc(r.Present, func(a Attendance) bool { return a.Seat == seat })
		if present && own.Seat == seat || name == e.Name && !anothers {
			r.Record.Players[seat] = ErasedName
		}
	}
	return r
}

func saveRounds(ctx context.Context, tx *sql.Tx, rounds []Round) error {
	if len(rounds) == 0 {
		return nil
	}
	putRound, err := tx.PrepareContext(ctx, `INSERT OR REPLACE INTO rounds (id, ended, code, private, unrated, unfinished, number, rules, players, play)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`)
	if err != nil {
		return err
	}
	putAttendance, err := tx.PrepareContext(ctx, `INSERT OR IGNORE INTO attendance (player, round, seat, rating, change, cause, uncounted)
		VALUES (?, ?, ?, ?, ?, ?, ?)`)
	if err != nil {
		return err
	}
	for _, r := range rounds {
		names, err := json.Marshal(r.Record.Players)
		if err != nil {
			return err
		}
		_, err = putRound.ExecContext(ctx, r.ID, r.Ended.Unix(), r.Table, r.Private, r.Unrated, r.Unfinished, r.Number,
			r.Record.Rules.String(), string(names), encodePlay(r.Record))
		if err != nil {
			return err
		}
		for _, a := range r.Present {
			if _, err := putAttendance.ExecContext(ctx, a.Player, r.ID, a.Seat, a.Rating, a.Change, a.Cause, a.Uncounted); err != nil {
				return err
			}
		}
	}
	return nil
}

// LastRound is the highest RoundID so far.
func (s *Store) LastRound(ctx context.Context) (id RoundID, err error) {
	err = s.db.QueryRowContext(ctx, "SELECT coalesce(max(id), 0) FROM rounds").Scan(&id)
	return id, err
}
