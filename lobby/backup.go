package lobby

import (
	"context"

	"president/lobby/internal/store"
)

// DatabaseName is the database's file in the data folder.
const DatabaseName = store.FileName

// CopyDatabase writes a consistent copy of a data folder's database to a new
// file. A server may be running on the folder.
func CopyDatabase(ctx context.Context, data, file string) error { return store.Copy(ctx, data, file) }
