package course

import (
	"slices"

	"president/engine"
)

// Parting is the first decision at which two plays of one deal differ.
type Parting struct {
	Gift bool // they differ in the player's gift
	Move int  // how many moves they share, and so the index of the first that differs
}

// Parted is where two records of a round part, if they do. Suits count only under rules
// that heed them. Where one player flew and the other did not, the move at the parting
// is an opponent's in the other's record.
func (r Round) Parted(a, b engine.Record) (Parting, bool) {
	rules := r.Par.Rules
	if !sameCards(rules, giftOf(a, r.Seat), giftOf(b, r.Seat)) {
		return Parting{Gift: true}, true
	}
	for i, move := range a.Moves[:min(len(a.Moves), len(b.Moves))] {
		if other := b.Moves[i]; move.Seat != other.Seat || !samePlay(rules, move.Cards, other.Cards) ||
			!sameCards(rules, move.Give, other.Give) || !sameCards(rules, move.Discard, other.Discard) {
			return Parting{Move: i}, true
		}
	}
	return Parting{}, false
}

// giftOf is what a seat chose to give. A tribute is no choice.
func giftOf(rec engine.Record, seat engine.Seat) engine.Cards {
	gives := slices.ContainsFunc(rec.Pairs(), func(p engine.Pair) bool { return p.High == seat })
	if i := slices.IndexFunc(rec.Swaps, func(s engine.Swap) bool { return s.From == seat }); gives && i >= 0 {
		return rec.Swaps[i].Cards
	}
	return nil
}

func sameCards(rules engine.Rules, a, b engine.Cards) bool {
	return rules.HandOf(a) == rules.HandOf(b) && (!rules.SuitsMatter() || rules.CardSetOf(a) == rules.CardSetOf(b))
}

// samePlay also tells a run's joker at one end from the same joker at the other.
func samePlay(rules engine.Rules, a, b engine.Cards) bool {
	first, errA := rules.PlayOn(engine.Trick{}, a)
	second, errB := rules.PlayOn(engine.Trick{}, b)
	return sameCards(rules, a, b) && (errA != nil || errB != nil || first.Value == second.Value)
}
