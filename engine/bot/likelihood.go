package bot

import "president/engine"

// Chances are float64, and every sum of products is rounded with float64(), so
// that no machine fuses the two and one seed gives one result everywhere.

// How far rivals are trusted to play as expected.
const (
	slip      = 0.02 // the chance left to a move that makes no sense
	nearMiss  = 25.0 // a move this much worth short of the best is half as likely
	hastyOdds = 0.04 // that a rival always makes the smallest play
	giftSlip  = 1.0  // the ways left to a gift that makes no sense
)

// reading is how well a supposed hand explains a rival's moves, for each kind of player.
type reading struct{ thoughtful, hasty float64 }

func (r reading) chance() float64 { return r.thoughtful + r.hasty }

// read replays a rival's turns as if it now held its hand of a world. It gives up once the
// chance is under floor, as it can only fall.
func (r *rival) read(w *world, floor float64) reading {
	var buf [engine.MaxPlays]engine.Play
	result := reading{1 - hastyOdds, hastyOdds}
	for i := range r.turns {
		if result.chance() < floor {
			break
		}
		t := &r.turns[i]
		s := t.sight
		s.hand = w.hands[r.seat] + t.spent
		if usesSuits(s.rules) {
			s.cards = w.cards[r.seat].Plus(t.spentCards)
		}
		s.unseen -= s.hand
		legal := s.legal(buf[:0])
		if len(legal) == 1 {
			continue
		}
		gap := float64(sensible.regret(&s, legal, t.play)) / nearMiss
		result.thoughtful = float64(result.thoughtful * (slip + (1-slip)/(1+float64(gap*gap*gap))))
		if legal[0] != t.play {
			result.hasty = float64(result.hasty * slip)
		}
	}
	return result
}

// swapChance is how many ways a pair's swap could have left these two hands: the
// high one has the low one's best cards, and has parted with its own stray low ones.
func swapChance(high, low engine.Hand, cards int) float64 {
	top := low.Highest()
	tributes := float64(high.From(top+1).Len()) + float64(float64(high.Count(top))/2)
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
