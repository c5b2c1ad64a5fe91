package engine

import (
	"cmp"
	"slices"
)

// Value is a card's strength: its step on the ladder of the rules (2.1, 11.1). On every
// ladder the first step is [Three] and the last is [Two], so that whatever the rules say of
// those holds for any pack. A short ladder leaves out its middle steps, and so is still its
// own mirror image.
type Value uint8

// ladder is which face has which step.
type ladder struct {
	values [ColourJoker + 1]Value
	faces  [ColourJoker + 1]Face
	steps  values // that it has
}

// ladders is by [Pack], and then by [Highest].
var ladders = func() (all [len(packLacks)][2]ladder) {
	for pack := range all {
		for highest := range all[pack] {
			all[pack][highest] = newLadder(Pack(pack), Highest(highest))
		}
	}
	return all
}()

func newLadder(pack Pack, highest Highest) (l ladder) {
	var faces []Face
	for f := range Face(Joker) {
		if highest == AcesHigh {
			f = (f + Two) % Joker
		}
		if !slices.Contains(packLacks[pack], f) {
			faces = append(faces, f)
		}
	}
	for v := range Value(ColourJoker + 1) {
		l.values[v], l.faces[v] = v, Face(v)
	}
	for i, f := range faces {
		v := Value(i)
		if 2*i >= len(faces) {
			v += Value(Joker - len(faces))
		}
		l.values[f], l.faces[v], l.steps = v, f, l.steps|1<<v
	}
	return l
}

func (r *Rules) ladder() *ladder { return &ladders[r.Pack][r.Highest] }

// Ladder is the values of the pack from the weakest up, without the jokers.
func (r *Rules) Ladder() []Value { return r.ladder().steps.list() }

// Gap is the middle steps that the ladder leaves out: the first, and how many.
func (r *Rules) Gap() (first Value, steps int) {
	steps = len(packLacks[r.Pack])
	return Value(Joker+1-steps) / 2, steps
}

// FaceOf is what the cards of a value show.
func (r *Rules) FaceOf(v Value) Face { return r.ladder().faces[v] }

// ValueOfFace is the step of a face, if the pack has it. The two jokers are told apart.
func (r *Rules) ValueOfFace(f Face) (Value, bool) {
	l := r.ladder()
	v := l.values[f]
	return v, f >= Joker || l.steps.has(v) && l.faces[v] == f
}

// ValueOf is a card's strength under these rules.
func (r *Rules) ValueOf(c Card) Value {
	if c.IsJoker() && r.Jokers != TrumpJokers {
		return Joker
	}
	return r.ladder().values[c.Face()]
}

// CardOf is the card of a value and a suit.
func (r *Rules) CardOf(v Value, s Suit) Card { return NewCard(r.FaceOf(v), s) }

// one is a hand of one card with a face, or none if the pack lacks it or the rule is off.
func (r *Rules) one(f Face, on bool) Hand {
	if v, ok := r.ValueOfFace(f); ok && on {
		return Some(1, v)
	}
	return 0
}

// Sorted is a copy of some cards, weakest first in the usual order.
func (r *Rules) Sorted(cards ...Cards) Cards {
	all := slices.Concat(cards...)
	if r.Highest == TwosHigh {
		slices.Sort(all)
		return all
	}
	values := &r.ladder().values
	slices.SortFunc(all, func(a, b Card) int { return cmp.Or(cmp.Compare(values[a.Face()], values[b.Face()]), cmp.Compare(a, b)) })
	return all
}

// stepsAbove is how many values of the pack are stronger than v, without the jokers.
func (r *Rules) stepsAbove(v Value) int { return (r.ladder().steps >> (v + 1)).len() }
