package sight

import (
	"iter"

	"president/engine"
)

// MinRun is the length of the shortest run.
const MinRun = 3

// Streaks yields each longest stretch of one suit that could be played as a run
// without jokers, as a card of each value.
func Streaks(cards engine.CardSet) iter.Seq[engine.Hand] {
	return func(yield func(engine.Hand) bool) {
		for suit := range engine.Spades + 1 {
			for left := InRuns(cards.InSuit(suit)); left != 0; {
				var streak engine.Hand
				for card := left & -left; left&card != 0; card <<= valueStep {
					streak += card
				}
				if left -= streak; !yield(streak) {
					return
				}
			}
		}
	}
}

// valueStep shifts a hand by one value.
const valueStep = 4

// InRuns is those cards of one suit that are among three in a row.
func InRuns(held engine.Hand) engine.Hand {
	starts := held & (held >> valueStep) & (held >> (2 * valueStep))
	return starts | starts<<valueStep | starts<<(2*valueStep)
}
