package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// migrations is the files' names in order. A database's version is how many of
// them it has had, so a released one is never edited or removed.
func migrations() []string {
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql") // fails only on a bad pattern
	return names
}

// migrate applies the migrations that the database lacks, all or none.
func (s *Store) migrate(ctx context.Context) error {
	var version int
	names := migrations()
	if err := s.writer.QueryRowContext(ctx, "PRAGMA user_version").Scan(&version); err != nil || version == len(names) {
		return err
	}
	return inTransaction(ctx, s.writer, func(tx *sql.Tx) error {
		for _, name := range names[version:] {
			script, err := migrationFiles.ReadFile(name)
			if err == nil {
				_, err = tx.ExecContext(ctx, string(script))
			}
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
		_, err := tx.ExecContext(ctx, fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(names)))
		return err
	})
}
