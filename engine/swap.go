package engine

import (
	"slices"
)

// Swap is one direction of a pair's exchange.
type Swap struct {
	From  Seat  `json:"from"`
	To    Seat  `json:"to"`
	Cards Cards `json:"cards"`
}

// Pair is two seats that swap this many cards each way (4.1).
type Pair struct {
	High, Low Seat
	Cards     int
}

// Pairs is who swaps with whom in a round with these ranks.
func (r Rules) Pairs(ranks Ranks) []Pair {
	var pairs []Pair
	for i, cards := range r.Swap {
		if cards > 0 && len(ranks) > 0 {
			pairs = append(pairs, Pair{ranks.SeatOf(Rank(i)), ranks.SeatOf(r.LastRank() - Rank(i)), cards})
		}
	}
	return pairs
}

// strongest is the cards that a pair's lower player owes (4.2).
func (r *Round) strongest(pair Pair) Cards {
	hand := r.dealt[pair.Low]
	return hand[len(hand)-pair.Cards:]
}

func (r *Round) demandTributes() {
	for _, pair := range slices.Clone(r.pairs) {
		if r.demand(pair, r.strongest(pair)); r.rules.GiveLowest {
			_ = r.Give(pair.High, r.weakest(pair)) // they are from that hand
		}
	}
}

// demand fixes the cards that a pair's lower player gives up. In a blind
// swap they stay where they are until the higher player has chosen (4.3).
func (r *Round) demand(pair Pair, tribute Cards) {
	if r.rules.BlindSwap {
		r.owed[pair.Low] = tribute
		return
	}
	r.hand(Swap{pair.Low, pair.High, tribute})
}

// hand moves cards that the giver is known to hold.
func (r *Round) hand(s Swap) {
	r.hands[s.From], _ = r.hands[s.From].without(s.Cards)
	r.hands[s.To] = r.rules.Sorted(r.hands[s.To], s.Cards)
	r.swaps = append(r.swaps, s)
}

// Giving is who has yet to choose a gift. Play starts when it is empty.
func (r *Round) Giving() SeatSet {
	var giving SeatSet
	for _, pair := range r.pairs {
		giving |= only(pair.High)
	}
	return giving
}

// Give makes the gift of a pair's higher player (4.3).
func (r *Round) Give(seat Seat, cards Cards) error {
	i := slices.IndexFunc(r.pairs, func(p Pair) bool { return p.High == seat })
	if i < 0 {
		return errNoGift
	}
	pair := r.pairs[i]
	if len(cards) != pair.Cards {
		return errGiftSize.With("cards", countCards(pair.Cards))
	}
	if _, err := r.hands[seat].without(cards); err != nil {
		return err
	}

	r.hand(Swap{seat, pair.Low, slices.Clone(cards)})
	if r.rules.BlindSwap {
		r.hand(Swap{pair.Low, seat, r.owed[pair.Low]})
		r.owed[pair.Low] = nil
	}
	r.pairs = slices.Delete(r.pairs, i, i+1)
	r.resetPosition()
	return nil
}
