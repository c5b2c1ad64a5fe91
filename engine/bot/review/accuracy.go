package review

import "math"

// halfLoss is the mean loss of a choice that halves an accuracy. It is a share of the way
// from first place to last, so that tables of all sizes compare.
const halfLoss = 0.05

// Tally adds up what one seat's choices lost in a round.
type Tally struct {
	Choices int
	loss    float64
}

// Add counts a choice that lost so many places at a table of so many seats.
func (t *Tally) Add(loss float64, seats int) {
	t.Choices++
	t.loss += loss / float64(seats-1)
}

// Accuracy is from 0 to 100, which is for losing nothing.
func (t Tally) Accuracy() int {
	return int(math.Round(100 * math.Exp2(-t.loss/float64(max(1, t.Choices))/halfLoss)))
}
