package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"time"

	"president/engine"
)

// errUnreadable keeps a look-up from opening a file that has taken the database's place.
// Players read it, so it names no path.
var errUnreadable = errors.New("the server has lost its database")

// Query picks from the rounds that count for a player. It leaves out the private ones
// that the reader was not at.
type Query struct {
	Player, Reader PlayerID
	Before         RoundID // 0 starts from the newest
	Unfinished     bool    // those too
	Most           int
}

// Matches reports whether [Store.History] would give a round. Before must be set.
func (q Query) Matches(r Round) bool {
	own, present := r.Attendance(q.Player)
	_, witnessed := r.Attendance(q.Reader)
	return present && own.Seat != engine.NoSeat && !own.Uncounted && r.ID < q.Before && (q.Unfinished || !r.Unfinished) && (witnessed || !r.Private)
}

const (
	ownRounds = "FROM attendance JOIN rounds ON id = round WHERE player = @player AND seat >= 0 AND NOT uncounted"
	visible   = "(NOT private OR EXISTS (SELECT 1 FROM attendance WHERE player = @reader AND round = id))"
)

// History is the rounds of a query, newest first. Present has its player alone.
func (s *Store) History(ctx context.Context, q Query) ([]Round, error) {
	if s.Intact() != nil {
		return nil, errUnreadable
	}
	rows, err := s.db.QueryContext(ctx,
		"SELECT id, ended, code, private, unrated, unfinished, number, rules, players, play, seat, rating, change, cause "+
			ownRounds+" AND round < @before AND (@unfinished OR NOT unfinished) AND "+visible+" ORDER BY round DESC LIMIT @most",
		sql.Named("player", q.Player), sql.Named("reader", q.Reader), sql.Named("before", cmp.Or(q.Before, math.MaxInt64)),
		sql.Named("unfinished", q.Unfinished), sql.Named("most", max(q.Most, 0)))
	if err != nil {
		return nil, err
	}
	return collect(rows, func(r *Round) error {
		var ended int64
		var rules, names, play []byte
		a, rec := Attendance{Player: q.Player}, &r.Record
		err := rows.Scan(&r.ID, &ended, &r.Table, &r.Private, &r.Unrated, &r.Unfinished, &r.Number, &rules, &names, &play,
			&a.Seat, &a.Rating, &a.Change, &a.Cause)
		if err != nil {
			return err
		}
		r.Ended, r.Present = time.Unix(ended, 0), []Attendance{a}
		if err = rec.Rules.UnmarshalText(rules); !r.Unfinished {
			err = errors.Join(err, json.Unmarshal(names, &rec.Players), decodePlay(play, rec))
		}
		if err != nil {
			return fmt.Errorf("stored round %d: %w", r.ID, err)
		}
		return nil
	})
}

// Hidden counts a player's private rounds that a reader was not at, apart from some.
func (s *Store) Hidden(ctx context.Context, player, reader PlayerID, except []RoundID) (count int, err error) {
	if s.Intact() != nil {
		return 0, errUnreadable
	}
	ids, err := json.Marshal(append([]RoundID{}, except...))
	if err != nil {
		return 0, err
	}
	err = s.db.QueryRowContext(ctx, "SELECT count(*) "+ownRounds+" AND NOT "+visible+" AND id NOT IN (SELECT value FROM json_each(@except))",
		sql.Named("player", player), sql.Named("reader", reader), sql.Named("except", string(ids))).Scan(&count)
	return count, err
}
