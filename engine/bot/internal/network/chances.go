package network

import "slices"

// decay is e to the power of minus each difference of scores, down to a chance too small to matter.
var decay = func() (table [16 * Unit]float32) {
	const step = 0.9844964370054085 // for one part in Unit
	chance := 1.0
	for i := range table {
		table[i], chance = float32(chance), chance*step
	}
	return table
}()

// Chances turns scores into chances that add up to 1 (the softmax), and appends them.
func Chances(chances []float32, scores []int) []float32 {
	top, from := slices.Max(scores), len(chances)
	var total float32
	for _, score := range scores {
		odds := decay[min(top-score, len(decay)-1)]
		chances, total = append(chances, odds), total+odds
	}
	scale := 1 / total
	for i := from; i < len(chances); i++ {
		chances[i] *= scale
	}
	return chances
}

// Pick is the index on which a draw from 0 to 1 falls.
func Pick(chances []float32, draw float32) int {
	for i, chance := range chances {
		if draw -= chance; draw < 0 {
			return i
		}
	}
	return slices.Index(chances, slices.Max(chances)) // rounding left a little over
}
