package bot

import (
	"slices"

	"president/engine"
	"president/engine/bot/internal/sight"
)

// Chances are float64, and every sum of products is rounded with float64(), so
// that no machine fuses the two and one seed gives one result everywhere.

// How far rivals are trusted to play as expected.
const (
	whim     = 0.03 // the chance left to any move, so that one odd move does not mislead
	slip     = 0.02 // the ways left to a tribute that makes no sense
	giftSlip = 1.0  // and to a gift
)

// read is how likely a rival's moves are if it now holds its hand of a world.
func (r *rival) read(w *sampler) float64 {
	if sight.UsesSuits(w.rules) {
		return r.readAnew(w)
	}
	if r.readings == nil {
		r.readings = map[engine.Hand]float64{}
	}
	hand := w.hands[r.seat]
	chance, known := r.readings[hand]
	if !known {
		chance = r.readAnew(w)
		r.readings[hand] = chance
	}
	return chance
}

func (r *rival) readAnew(w *sampler) float64 {
	chance, s := 1.0, &w.sight
	for i := range r.turns {
		t := &r.turns[i]
		*s = t.Sight
		s.Hand = w.hands[r.seat] + t.spent
		s.Unseen -= s.Hand
		if sight.UsesSuits(s.Rules) {
			s.Cards = w.cards[r.seat].Plus(t.spentCards)
			s.UnseenCards = s.UnseenCards.Without(s.Cards)
		}
		legal := s.Legal(w.plays[:0])
		if len(legal) == 1 {
			continue
		}
		expected := 0.0 // with this hand the move may not even be legal, as when 2s are led for want of others
		if made := slices.Index(legal, t.play); made >= 0 {
			expected = float64(w.mind.Chances(r.player, s, legal)[made])
		}
		chance = float64(chance * (whim + float64((1-whim)*expected)))
	}
	return chance
}

// swapChance is how many ways a pair's swap could have left these two hands: the
// high one has the low one's best cards, and has parted with its lowest or its stray low ones.
func swapChance(high, low engine.Hand, cards int, lowest bool) float64 {
	top := low.Highest()
	tributes := float64(high.From(top+1).Len()) + float64(float64(high.Count(top))/2)
	if lowest {
		return (ways(tributes, cards) + slip) * (ways(float64(low.Below(high.Lowest()+1).Len()), cards) + slip)
	}
	gifts := low.Len()
	if strays := high.AtLeast(1) - high.AtLeast(2); strays != 0 {
		gifts = low.Below(strays.Lowest() + 1).Len()
	}
	return (ways(tributes, cards) + slip) * (ways(float64(gifts), cards) + giftSlip)
}

// ways is proportional to the number of ways to choose k things of n.
func ways(n float64, k int) float64 {
	product := 1.0
	for i := range k {
		product *= max(0, n-float64(i))
	}
	return float64(product)
}
