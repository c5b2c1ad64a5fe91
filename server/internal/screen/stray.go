package screen

import (
	"time"

	"president/table"
)

// strayTime is how long after results come or go an enter is taken to be meant for
// what was there before.
const strayTime = time.Second

// strayGuard keeps a late pass from dismissing the results, and a late ready from
// making the next round's first move.
type strayGuard struct{ until time.Time }

func (g *strayGuard) update(before, after *table.View, now time.Time) {
	switch {
	case before == nil || after == nil:
		*g = strayGuard{}
	case (before.Phase == table.Between) != (after.Phase == table.Between):
		g.until = now.Add(strayTime)
	}
}

// catches reports whether a key is a stray enter. Any other key shows that the player
// has seen the change.
func (g *strayGuard) catches(k key, now time.Time) bool {
	if k != "enter" {
		*g = strayGuard{}
	}
	return now.Before(g.until)
}
