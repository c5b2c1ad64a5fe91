package lobby

import (
	"context"

	"president/lobby/internal/store"
)

// DatabasePresence is whether a data folder has its database.
type DatabasePresence = store.Presence

// What [LookForDatabase] can find.
const (
	DatabaseNeverMade = store.NeverMade
	DatabasePresent   = store.Present
	DatabaseLost      = store.Lost // removed or emptied, so [Open] would start blank
)

// LookForDatabase changes nothing in the folder, and a server may be running there.
func LookForDatabase(ctx context.Context, data string) DatabasePresence { return store.Look(ctx, data) }
