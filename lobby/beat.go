package lobby

import "time"

// beat is the grain of the timers that run all through a game. A busy server then wakes once
// for many of them, which costs far less than waking for each.
const beat = 25 * time.Millisecond

// OnBeat lengthens a wait that starts now to end on a beat, unless it is so short that the
// difference could be seen.
func OnBeat(wait time.Duration) time.Duration {
	if wait < 20*beat {
		return wait
	}
	now := time.Now()
	return now.Add(wait + beat - 1).Truncate(beat).Sub(now)
}
