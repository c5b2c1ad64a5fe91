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

func span(first Value, n int) values { return (1<<n - 1) << first }

func (vs values) len() int { return bits.OnesCount16(uint16(vs)) }

func (vs values) has(v Value) bool { return vs>>v&1 != 0 }

func (vs values) hand() Hand {
	var h Hand
	for ; vs != 0; vs &= vs - 1 {
		h += Some(1, Value(bits.TrailingZeros16(uint16(vs))))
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
		for first := range Joker {
			for n := shortest; n <= min(longest, int(Joker-first)) && (span(first, n)&^held).len() <= wilds; n++ {
				if run := (Play{first, uint8(n), 0, runForm(suit, 0)}); !t.Open() || t.Weakest(run) > r.runToBeat(t) {
					plays = appendRunChoices(plays, run, span(first, n)&held, wilds)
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
func appendRunChoices(plays []Play, run Play, held values, wilds int) []Play {
	for cards := held; cards != 0; cards = (cards - 1) & held {
		jokers := int(run.Count) - cards.len()
		if jokers <= wilds && cards.len() >= minRealCards {
			plays = append(plays, Play{run.Value, run.Count, uint8(jokers), run.form | form(cards)})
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
		case c.IsJoker(), held.has(c.Value()), held != 0 && c.Suit() != suit:
			return nil
		default:
			held, suit = held|1<<c.Value(), c.Suit()
		}
	}
	n := len(cards)
	if r.Runs == NoRuns || n < minRun || held.len() < minRealCards {
		return nil
	}
	var runs []Play
	for first := Three; int(first)+n <= int(Joker); first++ {
		if held&^span(first, n) == 0 {
			runs = append(runs, Play{first, uint8(n), uint8(n - held.len()), runForm(suit, held)})
		}
	}
	return runs
}

// runOf reads cards of several values as a run in its written order.
func (r *Rules) runOf(cards Cards) (Play, error) {
	runs := r.readings(cards)
	for _, run := range runs {
		if slices.Equal(run.written(cards), cards) {
			return run, nil
		}
	}
	if len(runs) > 0 {
		return Play{}, errNotASet.In("order").With("cards", runs[len(runs)-1].written(cards))
	}
	return Play{}, errNotASet.In("run").With("cards", cards)
}

// written is a run's cards in order. Its jokers are the first ones in from.
func (p Play) written(from Cards) Cards {
	cards := make(Cards, 0, p.Count)
	for v := p.Value; v <= p.Last(); v++ {
		if p.form.values().has(v) {
			cards = append(cards, NewCard(v, p.form.suit()))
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
	if len(runs) == 0 || slices.ContainsFunc(runs, func(run Play) bool { return slices.Equal(run.written(cards), cards) }) {
		return cards
	}
	strongest := slices.MaxFunc(runs, func(a, b Play) int { return cmp.Compare(v.Trick.Weakest(a), v.Trick.Weakest(b)) })
	return strongest.written(cards)
}
