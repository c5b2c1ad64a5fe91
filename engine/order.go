package engine

import "math/bits"

// The reversed order (10.7) is the usual one with 3 and 2, 4 and A, and so on,
// exchanged. So whatever knows the usual order can be used on a mirror image.

// Reversed reports whether 2 is the weakest value now, and 3 the strongest.
func (t *Trick) Reversed() bool { return t.Revolution != t.JackBack }

// Strength is the value that is as strong in the usual order as v is now.
func (t *Trick) Strength(v Value) Value {
	if t.Reversed() {
		return v.Mirror()
	}
	return v
}

// Mirror is the value at the same distance from the other end. Jokers stay.
func (v Value) Mirror() Value {
	if v > Two {
		return v
	}
	return Two - v
}

// Mirror is the hand with each value mirrored.
func (h Hand) Mirror() Hand {
	const lowCounts = 0x0f0f_0f0f_0f0f_0f0f
	const spareCounts = 64/countBits - Joker
	b := Hand(bits.ReverseBytes64(uint64(h.Below(Joker))))
	return (b&lowCounts<<countBits|b>>countBits&lowCounts)>>(spareCounts*countBits) | h.From(Joker)
}

// mirror is a trick in the usual order on which mirrored sets are answered alike.
func (t Trick) mirror() Trick {
	t.Top.Value, t.Revolution, t.JackBack = t.Top.Value.Mirror(), false, false
	return t
}

// Weakest is the strength of a play's weakest card, in the order now in force.
func (t *Trick) Weakest(play Play) Value { return min(t.Strength(play.Value), t.Strength(play.Last())) }

// Strongest is the strength of a play's strongest card, in the order now in force.
func (t *Trick) Strongest(play Play) Value {
	return max(t.Strength(play.Value), t.Strength(play.Last()))
}
