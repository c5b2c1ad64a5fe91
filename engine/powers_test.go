package engine

import (
	"strings"
	"testing"
)

// Profiles store these numbers.
func TestTipsKeepTheirNumbers(t *testing.T) {
	const released = "two-decks blind-swap open-swap first-lead first-card card-leads top-leads last-leads lead-twos answer one-trip " +
		"all-passed free-pass final-pass plus-one-twos clear-twos bomb-twos high-jokers wild-jokers trump-jokers joker-duel " +
		"top-jokers equal-skips equal-matches equal-forces flying more-if-higher more-of-any quads spade-three runs-overlap " +
		"runs-above revolution revolution-by-run jacks eights suit-lock going-out foul-finish president-falls taker-is-out " +
		"top-two places target rounds order-up second-swap"
	tips := TipsOf(DefaultRules())
	for i, name := range strings.Fields(released) {
		if tips[i].Bit != 1<<i || string(tips[i].Message.Key) != "tip."+name {
			t.Errorf("tip %d is %s, with bit %b", i, tips[i].Message, tips[i].Bit)
		}
	}
	for i, tip := range tips[1:] {
		if tip.Bit == tips[i].Bit {
			t.Errorf("%s and %s share a number", tips[i].Message, tip.Message)
		}
	}
}
