package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
)

// ErasedName stands in the records for a player who has been erased.
const ErasedName = "(erased)"

// wipeDue marks a database from an erasure's commit until the deleted bytes are gone.
const wipeDue Kind = "wipe due"

// Erasure is a player who loses their history, and their name in its records.
type Erasure struct {
	Player      PlayerID
	Name        string
	Credentials []string
}

func erase(ctx context.Context, tx *sql.Tx, erasures []Erasure) error {
	for _, e := range erasures {
		if err := eraseInRounds(ctx, tx, e); err != nil {
			return err
		}
		if err := eraseInUnreadable(ctx, tx, e); err != nil {
			return err
		}
		if err := saveDocuments(ctx, tx, map[Key][]byte{{Kind: wipeDue}: []byte("{}")}); err != nil {
			return err
		}
	}
	return nil
}

// eraseInRounds goes by name too, for a seat that is nobody's on record: a guest's, or in
// the first release that of a player who was not placed.
func eraseInRounds(ctx context.Context, tx *sql.Tx, e Erasure) error {
	_, err := tx.ExecContext(ctx, `
		UPDATE rounds SET players = json_replace(players, '$[' || seat || ']', @erased)
		FROM attendance WHERE player = @player AND round = id AND seat >= 0;

		UPDATE rounds SET players = json_replace(players, '$[' || named.seat || ']', @erased)
		FROM (
			SELECT rounds.id AS round, key AS seat FROM rounds, json_each(players) WHERE instr(players, @quoted) AND value = @name
			EXCEPT SELECT round, seat FROM attendance
		) AS named WHERE named.round = id;

		DELETE FROM attendance WHERE player = @player`,
		sql.Named("erased", ErasedName), sql.Named("player", e.Player), sql.Named("name", e.Name), sql.Named("quoted", quoted(e.Name)))
	return err
}

// eraseInUnreadable edits as text the tables that could not be restored.
func eraseInUnreadable(ctx context.Context, tx *sql.Tx, e Erasure) error {
	for _, text := range append([]string{e.Name}, e.Credentials...) {
		_, err := tx.ExecContext(ctx, "UPDATE documents SET json = replace(json, ?, ?) WHERE kind = ?", quoted(text), quoted(ErasedName), UnreadableTables)
		if err != nil {
			return err
		}
	}
	return nil
}

func quoted(text string) string {
	data, _ := json.Marshal(text) // a string always can be
	return string(data)
}

// wipeDeleted writes the database afresh and empties its log, as both keep the bytes of
// what has been deleted. The draft is in memory, since a container may have no folder for it.
func wipeDeleted(ctx context.Context, db *sql.DB) error {
	if _, err := db.ExecContext(ctx, "PRAGMA temp_store = MEMORY; VACUUM"); err != nil {
		return err
	}
	var busy bool
	if err := db.QueryRowContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, new(int), new(int)); err != nil {
		return err
	}
	if busy {
		return errors.New("an erasure waits for a backup or another program to finish reading the database")
	}
	_, err := db.ExecContext(ctx, "DELETE FROM documents WHERE kind = ?", wipeDue)
	return err
}

// finishWipe does the wipe that a crash cut short. One that fails stays due, and does not
// keep the server from starting.
func (s *Store) finishWipe(ctx context.Context) {
	if due, _ := s.Documents(ctx, wipeDue); len(due) > 0 {
		_ = wipeDeleted(ctx, s.writer)
	}
}
