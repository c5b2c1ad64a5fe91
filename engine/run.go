package engine

import (
	"cmp"
	"math/bits"
	"slices"
)

// A run has at least minRun cards, and minRealCards that are not jokers (10.6).
const (
	minRun       = 3
	minRealCards = 2
)

// values is a set of values up to the 2: bit n stands for Value n.
type values uint16

func (vs values) lowest() Value { return Value(bits.TrailingZeros16(uint16(vs))) }

func (vs values) highest() Value { return Value(bits.Len16(uint16(vs)) - 1) }

func (vs values) list() (all []Value) {
	for ; vs != 0; vs &= vs - 1 {
		all = append(all, vs.lowest())
	}
	return all
}

func (vs values) len() int { return bits.OnesCount16(uint16(vs)) }

func (vs values) has(v Value) bool { return vs>>v&1 != 0 }

func (vs values) hand() Hand {
	var h Hand
	for ; vs != 0; vs &= vs - 1 {
		h += Some(1, vs.lowest())
	}
	return h
}

func valuesOf(h Hand) values {
	var vs values
	for ; h != 0; h &= h - 1 {
		vs |= 1 << h.Lowest()
	}
	return vs
}

// appendRuns lists the runs that the seat on turn can play, weakest first (10.6).
func (r *Rules) appendRuns(plays []Play, hand Hand, cards CardSet, t *Trick) []Play {
	if r.Runs == NoRuns || t.Open() && !t.Top.IsRun() {
		return plays
	}
	shortest, longest := minRun, int(Joker)
	if t.Open() {
		shortest, longest = int(t.Top.Count), int(t.Top.Count)
	}
	from, wilds := len(plays), r.wilds(hand)
	for suit := range Suit(suitCount) {
		held := valuesOf(cards.InSuit(suit))
		if t.Lock != 0 && !t.Lock.Has(suit) || held.len() < max(minRealCards, shortest-wilds) {
			continue
		}
		for from := r.ladder().steps; from != 0; from &= from - 1 {
			for span, rest := values(0), from; rest != 0; rest &= rest - 1 {
				if span |= rest & -rest; span.len() > longest || (span&^held).len() > wilds {
					break
				}
				if span.len() >= shortest && (!t.Open() || t.Weakest(newRun(suit, span, 0)) > r.runToBeat(t)) {
					plays = appendRunChoices(plays, suit, span, span&held, wilds)
				}
			}
		}
	}
	slices.SortStableFunc(plays[from:], func(a, b Play) int {
		return cmp.Or(cmp.Compare(t.Weakest(a), t.Weakest(b)), cmp.Compare(a.Wild, b.Wild), cmp.Compare(a.Count, b.Count))
	})
	return plays
}

// runToBeat is the strength that an answering run's weakest card must exceed.
func (r *Rules) runToBeat(t *Trick) Value {
	if r.Runs == RunsAbove {
		return t.Strongest(t.Top)
	}
	return t.Weakest(t.Top)
}

// appendRunChoices lists the ways to fill a run, in which a joker may also stand
// for a card that is held.
func appendRunChoices(plays []Play, suit Suit, span, held values, wilds int) []Play {
	for cards := held; cards != 0; cards = (cards - 1) & held {
		jokers := span.len() - cards.len()
		if jokers <= wilds && cards.len() >= minRealCards {
			plays = append(plays, newRun(suit, span, cards))
		}
		if cards == held && jokers == wilds {
			break // no joker is left over
		}
	}
	return plays
}

// readings is every run that some cards make in one order or another, lowest first.
func (r *Rules) readings(cards Cards) []Play {
	var held values
	var suit Suit
	for _, c := range cards {
		switch {
		case c.IsJoker() && r.jokersJoin():
		case c.IsJoker(), held.has(r.ValueOf(c)), held != 0 && c.Suit() != suit:
			return nil
		default:
			held, suit = held|1<<r.ValueOf(c), c.Suit()
		}
	}
	n := len(cards)
	if r.Runs == NoRuns || n < minRun || held.len() < minRealCards {
		return nil
	}
	var runs []Play
	for from := r.ladder().steps; from.len() >= n; from &= from - 1 {
		span := from
		for span.len() > n {
			span &^= 1 << span.highest()
		}
		if held&^span == 0 {
			runs = append(runs, newRun(suit, span, held))
		}
	}
	return runs
}

// runOf reads cards of several values as a run in its written order.
func (r *Rules) runOf(cards Cards) (Play, error) {
	runs := r.readings(cards)
	for _, run := range runs {
		if slices.Equal(r.written(run, cards), cards) {
			return run, nil
		}
	}
	if len(runs) > 0 {
		return Play{}, errNotASet.In("order").With("cards", r.written(runs[len(runs)-1], cards))
	}
	return Play{}, errNotASet.In("run").With("cards", cards)
}

// written is a run's cards in order. Its jokers are the first ones in from.
func (r *Rules) written(p Play, from Cards) Cards {
	cards := make(Cards, 0, p.Count)
	for span := p.form.span(); span != 0; span &= span - 1 {
		if v := span.lowest(); p.form.values().has(v) {
			cards = append(cards, r.CardOf(v, p.form.suit()))
		} else if i := slices.IndexFunc(from, Card.IsJoker); i >= 0 {
			cards, from = append(cards, from[i]), from[i+1:]
		}
	}
	return cards
}

// Arrange puts cards that make a run into their written order. An order that is
// already a legal play stands; any other gets the strongest legal reading.
func (v View) Arrange(cards Cards) Cards {
	runs := v.Rules.readings(cards)
	if legal := slices.DeleteFunc(slices.Clone(runs), func(run Play) bool { return !slices.Contains(v.Legal, run) }); len(legal) > 0 {
		runs = legal
	}
	if len(runs) == 0 || slices.ContainsFunc(runs, func(run Play) bool { return slices.Equal(v.Rules.written(run, cards), cards) }) {
		return cards
	}
	strongest := slices.MaxFunc(runs, func(a, b Play) int { return cmp.Compare(v.Trick.Weakest(a), v.Trick.Weakest(b)) })
	return v.Rules.written(strongest, cards)
}
