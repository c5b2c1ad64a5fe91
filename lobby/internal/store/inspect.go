package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
)

// applicationID marks a SQLite file as ours. It spells PRES.
const applicationID = 0x50524553

// maxCheckedPages is the largest database, 16 MB, that is checked in full at the
// start. In a larger one only the documents are, so that starting stays quick.
const maxCheckedPages = 4096

// inspect looks a database over without writing to it.
func inspect(ctx context.Context, path, mode string) error {
	db, err := sql.Open("sqlite", sourceName(path, mode))
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }() // only read

	var application, version, pages, tables int
	err = db.QueryRowContext(ctx, `SELECT *, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version, pragma_page_count`).Scan(&application, &version, &pages, &tables)
	switch {
	case err != nil:
		return explain(path, err)
	case application == applicationID && version > len(migrations()):
		return fmt.Errorf("%s %w; upgrade the program, or choose another folder with --data", path, errNewer)
	case tables == 0 && version == 0:
		return nil
	case application != applicationID || version < 1:
		return damaged(path, errors.New("it is not a President database"))
	}

	check, verdict := "PRAGMA quick_check(1)", ""
	if pages > maxCheckedPages {
		check = "PRAGMA quick_check(documents)"
	}
	if err := db.QueryRowContext(ctx, check).Scan(&verdict); err != nil {
		return explain(path, err)
	}
	if verdict != "ok" {
		return damaged(path, fmt.Errorf("%.120s", strings.Join(strings.Fields(verdict), " ")))
	}
	return nil
}
