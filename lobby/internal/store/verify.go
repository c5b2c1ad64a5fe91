package store

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
)

// Verify reads the whole of a database that no server is using, and is an error if
// a server could not start on it. The error names no file.
func Verify(ctx context.Context, file string) error {
	path, err := filepath.Abs(file)
	if err != nil {
		return err
	}
	db, err := openToRead(ctx, path)
	if err != nil {
		return unsound(err)
	}
	defer func() { _ = db.Close() }() // only read

	var application, version int
	var verdict string
	err = db.QueryRowContext(ctx, "SELECT * FROM pragma_application_id, pragma_user_version, pragma_integrity_check").
		Scan(&application, &version, &verdict)
	switch {
	case err != nil:
		return unsound(err)
	case application != applicationID || version < 1:
		return errors.New("the database is not one of President's")
	case version > len(migrations()):
		return fmt.Errorf("the database %w; upgrade the program", errNewer)
	case verdict != "ok":
		return fmt.Errorf("the database %w (%.120s)", errDamaged, strings.Join(strings.Fields(verdict), " "))
	}
	return nil
}

func unsound(err error) error {
	if isCorrupt(err) {
		return fmt.Errorf("the database %w (%w)", errDamaged, err)
	}
	return fmt.Errorf("cannot read the database: %s (%w)", obstacleOf(resultCode(err), err).cause, err)
}
