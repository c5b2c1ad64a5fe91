package review

import "math"

// leastStake is how many places a round's choices must put at stake in all, for it to have an accuracy.
const leastStake = 0.1

// Tally adds up one seat's choices in a round.
type Tally struct {
	Choices     int
	loss, stake float64
}

// Add counts a choice that lost so many places of those at stake.
func (t *Tally) Add(loss, stake float64) {
	t.Choices++
	t.loss += loss
	t.stake += stake
}

// Accuracy is from 0 to 100, which is for losing nothing. It is the square of the share
// of the stakes that was kept, since even a thoughtless player keeps half.
func (t Tally) Accuracy() (percent int, ok bool) {
	if t.stake < leastStake {
		return 0, false
	}
	kept := 1 - t.loss/t.stake
	return int(math.Round(100 * kept * kept)), true
}
