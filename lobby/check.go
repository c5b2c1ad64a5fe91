package lobby

import (
	"context"

	"president/lobby/internal/store"
)

// CheckDatabase looks a data folder's database over as [Open] does, but changes nothing.
// It also reports whether a server is running there.
func CheckDatabase(ctx context.Context, data string) (inUse bool, err error) {
	return store.Check(ctx, data)
}
