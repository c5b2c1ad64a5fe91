package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"president/engine"
	"president/table"
)

// PlayerID is a keyed player for good. Nobody has 0.
type PlayerID int64

// RoundID numbers the server's rounds from 1, in the order they ended.
type RoundID int64

// Round is a finished round.
type Round struct {
	ID      RoundID
	Ended   time.Time
	Table   table.Code
	Private bool
	Unrated bool
	Number  int // at its table
	Record  engine.Record
	Present []Attendance
}

// Attendance is a keyed player at a round's table.
type Attendance struct {
	Player         PlayerID
	Seat           engine.Seat // NoSeat for one who queued or watched
	Rating, Change int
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
func (r Round) Without(player PlayerID) Round {
	own, present := r.Attendance(player)
	if !present {
		return r
	}
	r.Present = slices.DeleteFunc(slices.Clone(r.Present), func(a Attendance) bool { return a.Player == player })
	if own.Seat != engine.NoSeat {
		r.Record.Players = slices.Clone(r.Record.Players)
		r.Record.Players[own.Seat] = ErasedName
	}
	return r
}

func saveRounds(ctx context.Context, tx *sql.Tx, rounds []Round) error {
	if len(rounds) == 0 {
		return nil
	}
	putRound, err := tx.PrepareContext(ctx, `INSERT OR IGNORE INTO rounds (id, ended, code, private, unrated, number, rules, players, play)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`)
	if err != nil {
		return err
	}
	putAttendance, err := tx.PrepareContext(ctx, "INSERT OR IGNORE INTO attendance VALUES (?, ?, ?, ?, ?)")
	if err != nil {
		return err
	}
	for _, r := range rounds {
		names, err := json.Marshal(r.Record.Players)
		if err != nil {
			return err
		}
		_, err = putRound.ExecContext(ctx, r.ID, r.Ended.Unix(), r.Table, r.Private, r.Unrated, r.Number,
			r.Record.Rules.String(), string(names), encodePlay(r.Record))
		if err != nil {
			return err
		}
		for _, a := range r.Present {
			if _, err := putAttendance.ExecContext(ctx, a.Player, r.ID, a.Seat, a.Rating, a.Change); err != nil {
				return err
			}
		}
	}
	return nil
}

// ErasedName stands in the records for a player who has been erased.
const ErasedName = "(erased)"

func erase(ctx context.Context, tx *sql.Tx, players []PlayerID) error {
	for _, player := range players {
		_, err := tx.ExecContext(ctx, `
			UPDATE rounds SET players = json_replace(players, '$[' || seat || ']', ?)
			FROM attendance WHERE player = ? AND round = id AND seat >= 0`, ErasedName, player)
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, "DELETE FROM attendance WHERE player = ?", player); err != nil {
			return err
		}
	}
	return nil
}

// LastRound is the highest RoundID so far.
func (s *Store) LastRound(ctx context.Context) (id RoundID, err error) {
	err = s.db.QueryRowContext(ctx, "SELECT coalesce(max(id), 0) FROM rounds").Scan(&id)
	return id, err
}

// History is up to n of the rounds that a player was dealt, newest first, from
// before a round or with 0 from the newest. It leaves out the private rounds that
// the reader was not at. Present has that player alone.
func (s *Store) History(ctx context.Context, player, reader PlayerID, before RoundID, n int) ([]Round, error) {
	if before == 0 {
		before = math.MaxInt64
	}
	rows, err := s.db.QueryContext(ctx, `
		SELECT id, ended, code, private, unrated, number, rules, players, play, seat, rating, change
		FROM attendance JOIN rounds ON id = round
		WHERE player = ? AND round < ? AND seat >= 0
			AND (NOT private OR EXISTS (SELECT 1 FROM attendance WHERE player = ? AND round = id))
		ORDER BY round DESC LIMIT ?`, player, before, reader, n)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(r *Round) error {
		var ended int64
		var rules, names, play []byte
		a := Attendance{Player: player}
		if err := rows.Scan(&r.ID, &ended, &r.Table, &r.Private, &r.Unrated, &r.Number, &rules, &names, &play, &a.Seat, &a.Rating, &a.Change); err != nil {
			return err
		}
		r.Ended, r.Present = time.Unix(ended, 0), []Attendance{a}
		rec := &r.Record
		if err := errors.Join(rec.Rules.UnmarshalText(rules), json.Unmarshal(names, &rec.Players), decodePlay(play, rec)); err != nil {
			return fmt.Errorf("stored round %d: %w", r.ID, err)
		}
		return nil
	})
}

// Ratings is a player's rating after each of their last n rounds before a round, newest first.
func (s *Store) Ratings(ctx context.Context, player PlayerID, before RoundID, n int) ([]int, error) {
	rows, err := s.db.QueryContext(ctx,
		"SELECT rating FROM attendance WHERE player = ? AND round < ? AND seat >= 0 ORDER BY round DESC LIMIT ?", player, before, n)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(rating *int) error { return rows.Scan(rating) })
}
