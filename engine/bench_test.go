package engine

import (
	"math/rand/v2"
	"testing"
)

// randomRounds plays as a search does: on packed hands, in buffers of its own.
type randomRounds struct {
	rules Rules
	deck  []Hand
	rng   rand.PCG
}

func newRandomRounds(rules Rules) *randomRounds {
	rr := &randomRounds{rules: rules}
	for _, c := range rules.Deck() {
		rr.deck = append(rr.deck, rules.HandOf(Cards{c}))
	}
	return rr
}

func (rr *randomRounds) below(n int) int { return int(rr.rng.Uint64() >> 32 * uint64(n) >> 32) }

// play shuffles, deals to four seats and plays the round out.
func (rr *randomRounds) play() (moves int) {
	var hands [4]Hand
	for i := range rr.deck {
		j := i + rr.below(len(rr.deck)-i)
		rr.deck[i], rr.deck[j] = rr.deck[j], rr.deck[i]
		hands[i%len(hands)] += rr.deck[i]
	}
	var buf [MaxPlays]Play
	for p := NewPosition(&rr.rules, hands[:], 0); !p.Over(); moves++ {
		plays := p.Plays(p.Turn(), buf[:0])
		p.Apply(p.Turn(), plays[rr.below(len(plays))])
	}
	return moves
}

func BenchmarkRandomRound(b *testing.B) {
	for _, line := range presetNames {
		b.Run(line, func(b *testing.B) {
			rr, moves := newRandomRounds(mustRules(b, line)), 0
			b.ReportAllocs()
			for b.Loop() {
				moves += rr.play()
			}
			b.ReportMetric(float64(moves)/float64(b.N), "moves/op")
		})
	}
}

func TestARoundDoesNotAllocate(t *testing.T) {
	rr := newRandomRounds(mustRules(t, "schoolyard flying=on equal=skip"))
	if n := testing.AllocsPerRun(100, func() { rr.play() }); n != 0 {
		t.Errorf("%v allocations in a round", n)
	}
}
