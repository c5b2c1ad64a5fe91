package engine

import (
	"strings"
	"testing"
)

func TestASkippingFaceSkipsAPlayerForEachCard(t *testing.T) {
	rules := mustRules(t, "classic seats=5 equal=skip")
	rules.powers.skip = Some(1, Five)
	hand := Some(2, Five) + Some(1, King)
	p := NewPosition(&rules, []Hand{hand, hand, hand, hand, hand}, 0)
	fives := Play{Value: Five, Count: 2}
	if out := p.Apply(0, fives); out.Skipped != only(1)|only(2) || p.Turn() != 3 {
		t.Fatalf("a pair skips %b, and seat %d is on turn", out.Skipped, p.Turn())
	}
	if out := p.Apply(3, fives); out.Skipped != only(4)|only(0)|only(1) || p.Turn() != 2 {
		t.Fatalf("a match with a pair skips %b, and seat %d is on turn", out.Skipped, p.Turn())
	}
}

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
