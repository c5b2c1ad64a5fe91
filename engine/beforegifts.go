package engine

import "slices"

// BeforeGifts is a record's round as it stood when its gifts were to be chosen. It checks
// the deal and the swap.
func (rec Record) BeforeGifts() (*Round, error) {
	swapped, err := rec.Replay(0)
	if err != nil || rec.Rules.GiveLowest {
		return swapped, err
	}
	round := newRound(rec.Rules, rec.Ranks, rec.Hands, swapped.opener)
	for _, pair := range round.pairs {
		tribute := slices.IndexFunc(swapped.swaps, func(s Swap) bool { return s.From == pair.Low })
		round.demand(pair, swapped.swaps[tribute].Cards)
	}
	return round, nil
}
