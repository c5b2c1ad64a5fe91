package store

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
)

// Copy writes the database in dir, as of one moment, to a new file. It only
// reads, so a running server goes on saving.
func Copy(ctx context.Context, dir, file string) error {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return err
	}
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("%w; name the server's folder with --data", err)
	}
	db, err := sql.Open("sqlite", sourceName(path, "mode=ro"))
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }() // only read
	if _, err := db.ExecContext(ctx, "VACUUM INTO ?", file); err != nil {
		return fmt.Errorf("copy %s: %w", path, err)
	}
	return nil
}
