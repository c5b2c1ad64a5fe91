package bot

import (
	"iter"

	"president/engine"
)

const (
	minRun     = 3
	spadeThree = engine.Card(engine.Spades)
)

// streaks yields each longest stretch of one suit that could be played as a run
// without jokers, as a card of each value.
func streaks(cards engine.CardSet) iter.Seq[engine.Hand] {
	return func(yield func(engine.Hand) bool) {
		for suit := range engine.Spades + 1 {
			for left := inRuns(cards.InSuit(suit)); left != 0; {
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

// inRuns is those cards of one suit that are among three in a row.
func inRuns(held engine.Hand) engine.Hand {
	starts := held & (held >> valueStep) & (held >> (2 * valueStep))
	return starts | starts<<valueStep | starts<<(2*valueStep)
}
