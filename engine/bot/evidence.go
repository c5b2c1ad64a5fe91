package bot

import (
	"slices"

	"president/engine"
)

// rival is what a view tells of one other seat's hand.
type rival struct {
	seat   engine.Seat
	cards  int          // how many it holds
	known  engine.Hand  // those that it is sure to hold
	limit  engine.Value // none of the others is higher
	played engine.Hand
	turns  []turn
}

// turn is a choice that a rival made, and what everyone could see then.
type turn struct {
	sight             // without the hand; unseen counts the rival's own cards too
	spent engine.Hand // the cards that it has played from then on
	play  engine.Play
}

// rivalsOf reads the whole round for what it tells of the hidden hands.
func rivalsOf(view *engine.View) []rival {
	rivals := make([]rival, view.Rules.Seats)
	for seat := range rivals {
		rivals[seat] = rival{seat: engine.Seat(seat), cards: view.Counts[seat], limit: engine.ColourJoker}
	}
	readSwap(view, rivals)
	readMoves(view, rivals)
	return slices.Delete(rivals, int(view.Seat), int(view.Seat)+1)
}

// readSwap notes that a partner holds what it was given, and that a lower
// partner kept nothing better than it gave.
func readSwap(view *engine.View, rivals []rival) {
	for _, swap := range view.Swaps {
		cards := view.Rules.HandOf(swap.Cards)
		switch {
		case swap.From == view.Seat:
			rivals[swap.To].known = cards
		case view.Rules.RankAt(swap.From) > view.Rules.RankAt(view.Seat):
			rivals[swap.From].limit = cards.Lowest()
		case !view.Rules.BlindSwap: // it may have handed some straight back
			rivals[swap.From].known -= common(rivals[swap.From].known, cards)
		}
	}
	// Imagine the other pair's swap as finished.
	for _, pair := range view.Rules.Pairs() {
		if view.Giving.Has(pair.High) && pair.High != view.Seat && !view.Rules.BlindSwap {
			rivals[pair.High].cards -= pair.Cards
			rivals[pair.Low].cards += pair.Cards
		}
	}
}

func readMoves(view *engine.View, rivals []rival) {
	counts := slices.Clone(view.Counts)
	left := view.Rules.HandOf(view.Rules.Deck())
	for _, step := range view.Steps {
		counts[step.Seat] += int(step.Play.Count)
		rivals[step.Seat].played += step.Play.Hand()
	}
	spent := make([]engine.Hand, len(rivals))
	for i, step := range view.Steps {
		r, cards := &rivals[step.Seat], step.Play.Hand()
		if step.OnTurn {
			s := sight{rules: &view.Rules, seat: step.Seat, unseen: left, trick: step.On}
			s.count(counts)
			r.turns = append(r.turns, turn{s, r.played - spent[step.Seat], step.Play})
		}
		counts[step.Seat] -= int(step.Play.Count)
		spent[step.Seat] += cards
		left -= cards
		r.known -= common(r.known, cards)
		readDuel(view, i, rivals)
	}
}

// readDuel notes who a black joker waited for, and who it did not (5.5).
func readDuel(view *engine.View, i int, rivals []rival) {
	step, colour := view.Steps[i], engine.Some(1, engine.ColourJoker)
	black := step.Play.Value == engine.Joker || step.Play.IsPass() && step.On.Top.Value == engine.Joker
	if !black || view.Rules.Jokers != engine.TrumpJokers || !view.Rules.JokerDuel {
		return
	}
	next := view.Turn
	if i+1 < len(view.Steps) {
		next = view.Steps[i+1].Seat
	}
	if step.Taker == engine.NoSeat && rivals[next].known.Count(engine.ColourJoker) == 0 {
		rivals[next].known += colour
	}
	for seat := range rivals {
		if step.Unarmed.Has(engine.Seat(seat)) {
			rivals[seat].limit = min(rivals[seat].limit, engine.Joker)
		}
	}
}

// common is the cards that two hands share.
func common(a, b engine.Hand) engine.Hand {
	var both engine.Hand
	for held := a.AtLeast(1); held != 0; held &= held - 1 {
		v := held.Lowest()
		both += engine.Some(min(a.Count(v), b.Count(v)), v)
	}
	return both
}
