package journal

import (
	"cmp"
	"context"
	"math"
	"slices"

	"president/lobby/internal/store"
)

// Archive is every recorded round as of one moment, saved or not. It reads the disk,
// so it is for use off the lock.
type Archive struct {
	disk    Disk
	unsaved []store.Round
}

// Archive is the rounds so far.
func (j *Journal) Archive() Archive { return Archive{j.config.Disk, j.rounds} }

// History is [store.Store.History] for all rounds.
func (a Archive) History(ctx context.Context, q store.Query) ([]store.Round, error) {
	q.Before = cmp.Or(q.Before, math.MaxInt64)
	var rounds []store.Round
	for _, round := range slices.Backward(a.unsaved) {
		if q.Matches(round) {
			own, _ := round.Attendance(q.Player)
			round.Present = []store.Attendance{own}
			rounds = append(rounds, round)
		}
	}
	saved, err := a.disk.History(ctx, q)
	// A round can be in both lists, or twice among the unsaved. The first is its latest form.
	rounds = append(rounds, saved...)
	slices.SortStableFunc(rounds, func(x, y store.Round) int { return cmp.Compare(y.ID, x.ID) })
	rounds = slices.CompactFunc(rounds, func(x, y store.Round) bool { return x.ID == y.ID })
	return rounds[:max(0, min(len(rounds), q.Most))], err
}

// Ratings is a player's rating after each of their last n rounds, oldest first.
func (a Archive) Ratings(ctx context.Context, player store.PlayerID, n int) ([]int, error) {
	rounds, err := a.History(ctx, store.Query{Player: player, Reader: player, Unfinished: true, Most: n})
	var ratings []int
	for _, round := range slices.Backward(rounds) {
		ratings = append(ratings, round.Present[0].Rating)
	}
	return ratings, err
}

// Hidden is [store.Store.Hidden] for all rounds.
func (a Archive) Hidden(ctx context.Context, player, reader store.PlayerID) (int, error) {
	own := store.Query{Player: player, Reader: player, Before: math.MaxInt64, Unfinished: true}
	var unsaved []store.RoundID
	for _, round := range a.unsaved {
		if _, witnessed := round.Attendance(reader); round.Private && !witnessed && own.Matches(round) {
			unsaved = append(unsaved, round.ID)
		}
	}
	slices.Sort(unsaved)
	unsaved = slices.Compact(unsaved)
	saved, err := a.disk.Hidden(ctx, player, reader, unsaved)
	return saved + len(unsaved), err
}
