package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Peek reads the documents of a kind from the database in dir, if there is one. It
// takes no lock, so a server may be running.
func Peek(ctx context.Context, dir string, kind Kind) ([]Document, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	if file, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && file.Size() == 0 {
		return nil, nil
	}
	db, err := connect(sourceName(path, peekMode(path)), 1)
	if err != nil {
		return nil, explain(path, err)
	}
	defer func() { _ = db.Close() }() // only read
	documents, err := (&Store{db: db}).Documents(ctx, kind)
	if err != nil {
		return nil, explain(path, err)
	}
	return documents, nil
}

// peekMode keeps SQLite from leaving files beside a database that has no -wal file, as
// it would even to read.
func peekMode(path string) string {
	if wal, err := os.Stat(path + walSuffix); err == nil && wal.Size() > 0 {
		return "mode=ro"
	}
	return "immutable=1"
}
