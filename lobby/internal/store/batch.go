package store

import (
	"context"
	"database/sql"
)

// Kind is what a document describes.
type Kind string

// The kinds of document.
const (
	Players        Kind = "player"
	Tables         Kind = "table"
	Bans           Kind = "ban"
	Mutes          Kind = "mute"
	Admissions     Kind = "allowed key" // or an invitation
	StandingTables Kind = "standing table"
	Endings        Kind = "ending"
	Tournaments    Kind = "tournament"
	DailySecret    Kind = "daily secret"
	DailyDeals     Kind = "daily deal"
	DailyAttempts  Kind = "daily attempt"

	// UnreadableTables could not be restored. They are kept for the host, and never read.
	UnreadableTables Kind = "unreadable table"
)

// Kinds lists the kinds of document.
func Kinds() []Kind {
	return []Kind{Players, Tables, Bans, Mutes, Admissions, StandingTables, Endings, Tournaments, DailySecret, DailyDeals, DailyAttempts, UnreadableTables}
}

// Key names a document.
type Key struct {
	Kind Kind
	Name string
}

// Batch is changes that are saved together or not at all. Saving one twice does
// no harm, so it can be tried again after a commit of unknown fate.
type Batch struct {
	Documents map[Key][]byte // JSON; nil deletes
	Rounds    []Round
	Erased    []Erasure
}

// Save commits a batch.
func (s *Store) Save(ctx context.Context, b Batch) error {
	if s.watch != nil {
		return s.watch.save(ctx, s.writer, b)
	}
	return commit(ctx, s.writer, b)
}

func commit(ctx context.Context, db *sql.DB, b Batch) error {
	if err := writeBatch(ctx, db, b); err != nil || len(b.Erased) == 0 {
		return err
	}
	return wipeDeleted(ctx, db)
}

func writeBatch(ctx context.Context, db *sql.DB, b Batch) error {
	return inTransaction(ctx, db, func(tx *sql.Tx) error {
		if err := saveDocuments(ctx, tx, b.Documents); err != nil {
			return err
		}
		if err := saveRounds(ctx, tx, b.Rounds); err != nil {
			return err
		}
		return erase(ctx, tx, b.Erased)
	})
}

func saveDocuments(ctx context.Context, tx *sql.Tx, documents map[Key][]byte) error {
	put, err := tx.PrepareContext(ctx, "INSERT INTO documents VALUES (?, ?, CAST(? AS TEXT)) ON CONFLICT DO UPDATE SET json = excluded.json")
	if err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx) // the transaction heeds it, and the driver would start a goroutine for each row
	for key, json := range documents {
		if json == nil {
			_, err = tx.ExecContext(ctx, "DELETE FROM documents WHERE kind = ? AND key = ?", key.Kind, key.Name)
		} else {
			_, err = put.ExecContext(ctx, key.Kind, key.Name, json)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Document is a stored document.
type Document struct {
	Name string
	JSON []byte
}

// Documents is every document of a kind, in the order first saved.
func (s *Store) Documents(ctx context.Context, kind Kind) ([]Document, error) {
	rows, err := s.db.QueryContext(ctx, "SELECT key, json FROM documents WHERE kind = ? ORDER BY rowid", kind)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(d *Document) error { return rows.Scan(&d.Name, &d.JSON) })
}
