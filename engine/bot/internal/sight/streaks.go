package sight

import (
	"iter"

	"president/engine"
)

// MinRun is the length of the shortest run.
const MinRun = 3

// Streaks yields each longest stretch of one suit that could be played as a run
// without jokers, as a card of each value.
func Streaks(r *engine.Rules, cards engine.CardSet) iter.Seq[engine.Hand] {
	return func(yield func(engine.Hand) bool) {
		for suit := range engine.Spades + 1 {
			for left := inRow(closeGap(r, cards.InSuit(suit))); left != 0; {
				var streak engine.Hand
				for card := left & -left; left&card != 0; card <<= valueStep {
					streak += card
				}
				if left -= streak; !yield(openGap(r, streak)) {
					return
				}
			}
		}
	}
}

// valueStep shifts a hand by one value.
const valueStep = 4

// InRuns is those cards of one suit that are among three in a row.
func InRuns(r *engine.Rules, held engine.Hand) engine.Hand {
	return openGap(r, inRow(closeGap(r, held)))
}

func inRow(held engine.Hand) engine.Hand {
	starts := held & (held >> valueStep) & (held >> (2 * valueStep))
	return starts | starts<<valueStep | starts<<(2*valueStep)
}

// closeGap moves the upper half of a short ladder down, as a run goes straight on to it.
func closeGap(r *engine.Rules, h engine.Hand) engine.Hand {
	first, steps := r.Gap()
	return h.Below(first) | h.From(first)>>(steps*valueStep)
}

func openGap(r *engine.Rules, h engine.Hand) engine.Hand {
	first, steps := r.Gap()
	return h.Below(first) | h.From(first)<<(steps*valueStep)
}
