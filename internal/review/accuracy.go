package review

import "math"

// halfLoss is the mean loss of a choice, in places, that halves an accuracy.
const halfLoss = 0.15

// Tally adds up what one seat's choices lost in a round.
type Tally struct {
	Choices int
	loss    float64
}

// Add counts a choice that lost so many places.
func (t *Tally) Add(loss float64) { t.Choices, t.loss = t.Choices+1, t.loss+loss }

// Accuracy is from 0 to 100, which is for losing nothing.
func (t Tally) Accuracy() int {
	return int(math.Round(100 * math.Exp2(-t.loss/float64(max(1, t.Choices))/halfLoss)))
}
