package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"president/lobby/durable"
)

// usedName is an empty file that says that its folder has had a database.
const usedName = "used-by-president"

// Presence is whether a folder has its database.
type Presence int

// What [Look] can find.
const (
	NeverMade Presence = iota // as in a new folder, or after a first start that was killed
	Present                   // though perhaps damaged or unreadable, which [Open] reports
	Lost                      // removed or emptied
)

// markUsed follows the making of the database, so a first start can be killed at any point.
// A disk with no room for the mark need not stop the start, as each start tries again.
func markUsed(dir string) {
	if durable.SyncFolder(dir) == nil && touch(filepath.Join(dir, usedName), os.O_CREATE|os.O_EXCL) == nil {
		_ = durable.SyncFolder(dir)
	}
}

// Look tells whether dir has its database, and changes nothing.
func Look(ctx context.Context, dir string) Presence {
	path := filepath.Join(dir, FileName)
	log, err := os.Stat(path + walSuffix)
	logged := err == nil && log.Size() > 0

	// SQLite takes a file of one byte for an empty one, and deletes the log beside it.
	file, err := os.Stat(path)
	empty := errors.Is(err, fs.ErrNotExist) || err == nil && file.Size() <= 1
	switch {
	case !empty && (logged || !hasNoTables(ctx, path)):
		return Present
	case logged || wasUsed(dir):
		return Lost
	}
	return NeverMade
}

func hasNoTables(ctx context.Context, file string) bool {
	path, err := filepath.Abs(file)
	if err != nil {
		return false
	}
	db, err := connect(sourceName(path, "mode=ro&immutable=1"), 1)
	if err != nil {
		return false
	}
	defer func() { _ = db.Close() }() // only read
	var tables int
	return db.QueryRowContext(ctx, "SELECT count(*) FROM sqlite_schema").Scan(&tables) == nil && tables == 0
}

func wasUsed(dir string) bool {
	entries, _ := os.ReadDir(dir) // Open reports a folder that is unusable
	for _, entry := range entries {
		if entry.Name() == usedName || strings.HasPrefix(entry.Name(), rescuedPrefix) {
			return true
		}
	}
	return false
}
