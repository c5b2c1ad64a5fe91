package keyboard

import "time"

// ReactionTime is the least that a person takes to see something and answer it. A key
// that comes sooner was pressed for what was there before.
const ReactionTime = 200 * time.Millisecond
