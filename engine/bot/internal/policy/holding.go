package policy

import (
	"encoding/binary"

	"president/engine"
	"president/engine/bot/internal/network"
	"president/engine/bot/internal/sight"
)

// odds is the unseen cards, as they bear on the sets of a hand. Its values are by
// strength: in a reversed order they are mirrored.
type odds struct {
	reversed bool
	out      engine.Hand
	plain    engine.Hand // those that answer in equal number
	wilds    int         // that can fill a set
	trumps   [2]int      // that answer a pair, and a larger set, on their own
	longest  int         // the largest set that a rival can hold
	clears   engine.Hand // a card of each value that ends the trick
	upTo     [16]uint8   // by value: how many are as strong or weaker
	total    int
}

const noValue = engine.ColourJoker + 1

func (o *odds) set(s *sight.Sight, reversed bool) {
	r := s.Rules
	o.reversed, o.out, o.longest, o.clears = reversed, sight.InOrder(s.Unseen, reversed), s.Longest, r.Clearing(reversed)
	o.plain, o.wilds, o.trumps = o.out, 0, [2]int{}
	o.count()
	switch jokers := o.out.From(engine.Joker); r.Jokers {
	case engine.TrumpJokers:
		o.plain, o.trumps = o.out-jokers, [2]int{jokers.Len(), jokers.Len()}
	case engine.WildJokers, engine.TopJokers:
		o.wilds = min(1, jokers.Len())
	}
	switch twos := o.out.Count(engine.Two); r.Twos {
	case engine.PlusOneTwos:
		o.trumps[0] += twos
	case engine.BombTwos:
		o.trumps[0], o.trumps[1] = o.trumps[0]+twos, o.trumps[1]+twos
	}
}

// count fills upTo. A multiplication adds every byte to all those above it.
func (o *odds) count() {
	const lowCounts, sumBytes = 0x0f0f_0f0f_0f0f_0f0f, 0x0101_0101_0101_0101
	even, odd := uint64(o.out)&lowCounts, uint64(o.out)>>4&lowCounts
	sums := (even + odd) * sumBytes
	binary.LittleEndian.PutUint64(o.upTo[:8], sums-odd)
	binary.LittleEndian.PutUint64(o.upTo[8:], sums)
	o.total = int(sums >> 56)
}

// above is how many unseen cards are stronger than v.
func (o *odds) above(v engine.Value) int { return o.total - int(o.upTo[(v&1<<3|v>>1)&15]) }

// below is how many are weaker.
func (o *odds) below(v engine.Value) int { return o.total - o.above(v) - o.out.Count(v) }

// values is [engine.Hand.Len] for a hand with one card of a value at most.
func values(h engine.Hand) int { return int(h * 0x1111_1111_1111_1111 >> 60) }

// answers is how many unseen values could answer a set in kind, and how many other ways there are.
func (o *odds) answers(v engine.Value, n int) (inKind, other int) {
	switch {
	case o.clears.Count(v) != 0:
		return 0, 0
	case n == 1:
		return o.above(v), 0
	case v >= engine.Two:
		other = (o.out - o.plain).From(v + 1).Len()
	default:
		other = o.trumps[min(n-2, 1)]
	}
	if n > o.longest || n > 8 {
		return 0, other
	}
	above := o.plain.From(v + 1)
	inKind = values(above.AtLeast(n))
	if o.wilds > 0 && above.Below(engine.Joker).AtLeast(n-1) != 0 {
		other++
	}
	return inKind, other
}

// A tally counts the sets of a hand by their chance of taking a trick, a byte for each.
type tally uint32

const (
	sure tally = 1 << (8 * iota)
	strong
	weak
)

func (t tally) of(kind tally) int { return int(uint8(t / kind)) }

// describe is the feature of holding n cards of a value, and how it is tallied.
func (o *odds) describe(r *engine.Rules, v engine.Value, n int) (network.Row, tally) {
	above := o.above(v)
	switch {
	case v >= engine.Two:
		kind, jokers := strong, min(o.above(engine.Two), 2)
		if above == 0 || o.clears.Count(v) != 0 {
			kind = sure
		}
		kind *= tally(n) // each can take a trick of its own
		if v == engine.Two {
			return twoRows.at(int(r.Twos)*sizes+size(n), jokers*2+min(o.out.Count(v), 1)), kind
		}
		joker := bit(r.Jokers == engine.WildJokers) + 2*bit(r.Jokers == engine.TrumpJokers)
		return jokerRows.at((joker*2+int(v-engine.Joker))*2+min(n-1, 1), jokers), kind
	case o.clears.Count(v) != 0:
		return cuttingRows.at(size(n), rough(o.below(v))), sure
	case n == 1:
		kind := weak
		if above == 0 {
			kind = sure
		} else if above <= 3 {
			kind = strong
		}
		return setRows.at(amount(above), rough(o.below(v))), kind
	}
	inKind, other := o.answers(v, n)
	kind := weak
	if inKind+other == 0 {
		kind = sure
	} else if inKind < n {
		kind = strong
	}
	return setRows.at(size(n)*amounts+amount(above), min(inKind, roughly-1)), kind
}
