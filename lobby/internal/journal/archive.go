package journal

import (
	"context"
	"math"
	"slices"

	"president/engine"
	"president/lobby/internal/store"
)

// Archive is every finished round as of one moment, saved or not. It reads the disk,
// so it is for use off the lock.
type Archive struct {
	disk    Disk
	unsaved []store.Round
}

// Archive is the rounds so far.
func (j *Journal) Archive() Archive { return Archive{j.config.Disk, j.rounds} }

// saved is where to read the disk from. A save under way may have put some of the
// unsaved rounds there already.
func (a Archive) saved(before store.RoundID) store.RoundID {
	if len(a.unsaved) > 0 {
		return min(before, a.unsaved[0].ID)
	}
	return before
}

// History is [store.Store.History] for all rounds. A before of 0 starts at the newest.
func (a Archive) History(ctx context.Context, player, reader store.PlayerID, before store.RoundID, n int) ([]store.Round, error) {
	if before == 0 {
		before = math.MaxInt64
	}
	var rounds []store.Round
	for _, round := range slices.Backward(a.unsaved) {
		own, present := round.Attendance(player)
		_, witnessed := round.Attendance(reader)
		if len(rounds) < n && round.ID < before && present && own.Seat != engine.NoSeat && (!round.Private || witnessed) {
			round.Present = []store.Attendance{own}
			rounds = append(rounds, round)
		}
	}
	older, err := a.disk.History(ctx, player, reader, a.saved(before), n-len(rounds))
	return append(rounds, older...), err
}

// Ratings is a player's rating after each of their last n rounds, oldest first.
func (a Archive) Ratings(ctx context.Context, player store.PlayerID, n int) ([]int, error) {
	var ratings []int
	for _, round := range slices.Backward(a.unsaved) {
		if own, present := round.Attendance(player); len(ratings) < n && present && own.Seat != engine.NoSeat {
			ratings = append(ratings, own.Rating)
		}
	}
	older, err := a.disk.Ratings(ctx, player, a.saved(math.MaxInt64), n-len(ratings))
	ratings = append(ratings, older...)
	slices.Reverse(ratings)
	return ratings, err
}
