package bot

import (
	"iter"
	"math"

	"president/engine"
)

// odds is a ratio of chances in bits, so that ratios add.
type odds float32

// oddsOf is the binary logarithm, along straight lines between the powers of two. Unlike
// the exact one, it is the same on every machine.
func oddsOf(ratio float64) odds {
	const point, bias = 52, 1023
	return odds(float32(int64(math.Float64bits(ratio))-bias<<point) / (1 << point))
}

// A hunch guesses how well a hand explains one rival's moves, far faster than they can be
// read. It takes each card on its own: a second 9 tells against a pass on two 5s,
// whatever else is held. It learns from every reading.
type hunch [engine.ColourJoker + 1][4]clue // by value, and by how many of it are held already

// A clue is what holding one card does to the odds.
type clue struct {
	odds     odds
	evidence float32
}

// unexplained is the variance of a reading about the best hunch, for each card that
// differs. That of a clue without evidence is 1.
const unexplained = 0.5

func (h *hunch) clue(v engine.Value, held int) *clue { return &h[v][min(held, len(h[v])-1)] }

// exchange is the guess for a hand that gives one card for another.
func (h *hunch) exchange(hand engine.Hand, out, in engine.Value) odds {
	hand -= engine.Some(1, out)
	return h.clue(in, hand.Count(in)).odds - h.clue(out, hand.Count(out)).odds
}

// learn shares the error of a guess among the cards in which two hands differ. Those with
// the least evidence take most, as in a Kalman filter.
func (h *hunch) learn(from, to engine.Hand, surprise odds) {
	var variance float32
	for c := range h.changes(from, to) {
		variance += 1/(1+c.evidence) + unexplained
	}
	for c, sign := range h.changes(from, to) {
		doubt := 1 / (1 + c.evidence)
		c.odds += sign * surprise * odds(doubt) / odds(variance)
		c.evidence += 1 / (variance - doubt)
	}
}

// changes is the clue of each card that a hand gains, with 1, or loses, with -1.
func (h *hunch) changes(from, to engine.Hand) iter.Seq2[*clue, odds] {
	return func(yield func(*clue, odds) bool) {
		for differ := from ^ to; differ != 0; differ = differ.From(differ.Lowest() + 1) {
			v := differ.Lowest()
			fewer, more, sign := from.Count(v), to.Count(v), odds(1)
			if fewer > more {
				fewer, more, sign = more, fewer, -1
			}
			for held := fewer; held < more; held++ {
				if !yield(h.clue(v, held), sign) {
					return
				}
			}
		}
	}
}
