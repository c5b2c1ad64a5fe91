package engine

import "math/bits"

// Hand counts cards by value, four bits to a value, so that whole hands add and
// subtract as numbers. Two decks hold at most eight of a value.
type Hand uint64

const (
	countBits       = 4
	maxOfValue      = 8
	eachValue  Hand = 0x0111_1111_1111_1111
)

// HandOf counts cards under these rules.
func (r *Rules) HandOf(cards Cards) Hand {
	var h Hand
	for _, c := range cards {
		h += Some(1, r.ValueOf(c))
	}
	return h
}

// Some is a hand of n cards of one value.
func Some(n int, v Value) Hand { return Hand(n) << (v * countBits % 64) }

// Count is how many cards of a value the hand holds.
func (h Hand) Count(v Value) int { return int(h >> (v * countBits % 64) & 0xf) }

// Len is how many cards the hand holds.
func (h Hand) Len() int {
	const lowCounts, sumBytes = 0x0f0f_0f0f_0f0f_0f0f, 0x0101_0101_0101_0101
	return int((h&lowCounts + h>>countBits&lowCounts) * sumBytes >> 56)
}

// AtLeast has one card of each value that h holds n or more times, for n from 1 to 8.
func (h Hand) AtLeast(n int) Hand {
	// Raising every count by 8-n carries exactly those into their top bit.
	return (h + eachValue*Hand(8-n)) >> 3 & eachValue
}

// From is the part of the hand with value v or higher.
func (h Hand) From(v Value) Hand { return h &^ (Some(1, v) - 1) }

// Below is the part of the hand under value v.
func (h Hand) Below(v Value) Hand { return h & (Some(1, v) - 1) }

// Lowest is the weakest value in a hand that is not empty.
func (h Hand) Lowest() Value { return Value(bits.TrailingZeros64(uint64(h)) / countBits) }

// Highest is the strongest value in a hand that is not empty.
func (h Hand) Highest() Value { return Value((bits.Len64(uint64(h)) - 1) / countBits) }
