package bot

import (
	"slices"

	"president/engine"
	"president/engine/bot/internal/policy"
	"president/engine/bot/internal/sight"
)

// rival is what a view tells of one other seat's hand.
type rival struct {
	seat   engine.Seat
	cards  int          // how many it holds
	known  engine.Cards // those that it is sure to hold
	limit  engine.Value // none of the others is higher
	fell   bool         // it is the President, and its cards are set aside
	played engine.Hand
	player *policy.Player
	turns  []turn
}

// turn is a choice that a rival made, and what everyone could see then.
type turn struct {
	sight.Sight             // without the hand; unseen counts the rival's own cards too
	spent       engine.Hand // the cards that it has played from then on
	spentCards  engine.CardSet
	play        engine.Play
}

// rivalsOf reads the whole round for what it tells of the hidden hands.
func rivalsOf(view *engine.View, players []policy.Player) []rival {
	rivals := make([]rival, view.Rules.Seats)
	for seat := range rivals {
		rivals[seat] = rival{seat: engine.Seat(seat), cards: view.Counts[seat], limit: engine.ColourJoker, player: &players[seat]}
	}
	if slices.ContainsFunc(view.Steps, func(step engine.Step) bool { return step.Effects.Has(engine.FellsPresident) }) {
		president := &rivals[view.Rules.SeatOf(0)]
		president.fell, president.cards = true, view.Unseen().Len()+len(view.Hand)
		for _, held := range view.Counts {
			president.cards -= held
		}
	}
	readSwap(view, rivals)
	readMoves(view, rivals)
	return slices.Delete(rivals, int(view.Seat), int(view.Seat)+1)
}

// readSwap notes that a partner holds what it was given, and that a lower
// partner kept nothing better than it gave.
func readSwap(view *engine.View, rivals []rival) {
	for _, swap := range view.Swaps {
		switch {
		case swap.From == view.Seat:
			rivals[swap.To].known = swap.Cards
		case view.Ranks[swap.From] > view.Ranks[view.Seat]:
			rivals[swap.From].limit = view.Rules.HandOf(swap.Cards).Lowest()
		case !view.Rules.BlindSwap: // it may have handed some straight back
			rivals[swap.From].known = without(rivals[swap.From].known, swap.Cards)
		}
	}
	// Imagine the other pair's swap as finished.
	for _, pair := range view.Pairs() {
		if view.Giving.Has(pair.High) && pair.High != view.Seat && !view.Rules.BlindSwap {
			rivals[pair.High].cards -= pair.Cards
			rivals[pair.Low].cards += pair.Cards
		}
	}
}

func readMoves(view *engine.View, rivals []rival) {
	var counts sight.Counts
	toPlay := make([]engine.CardSet, len(rivals))
	for seat, r := range rivals {
		counts[seat] = uint8(r.cards)
	}
	for _, step := range view.Steps {
		counts[step.Seat] += step.Play.Count
		rivals[step.Seat].played += step.Play.Hand()
		toPlay[step.Seat] = toPlay[step.Seat].Plus(step.Play.CardSet())
	}
	deck := view.Rules.Deck()
	left, leftCards := view.Rules.HandOf(deck), view.Rules.CardSetOf(deck)
	spent := make([]engine.Hand, len(rivals))
	for i, step := range view.Steps {
		r, play := &rivals[step.Seat], step.Play
		if !sight.UsesSuits(&view.Rules) {
			play = engine.Play{Value: play.Value, Count: play.Count, Wild: play.Wild}
		}
		if step.OnTurn {
			s := sight.Sight{Rules: &view.Rules, Ranked: view.Ranked(), Seat: step.Seat, Trick: step.On, Unseen: left, UnseenCards: leftCards, Counts: counts}
			s.Count()
			r.turns = append(r.turns, turn{s, r.played - spent[step.Seat], toPlay[step.Seat], play})
		}
		if step.Effects.Has(engine.FellsPresident) {
			counts[view.Rules.SeatOf(0)] = 0
		}
		counts[step.Seat] -= play.Count
		spent[step.Seat] += play.Hand()
		toPlay[step.Seat] = toPlay[step.Seat].Without(play.CardSet())
		left, leftCards = left-play.Hand(), leftCards.Without(play.CardSet())
		r.known = without(r.known, step.Cards)
		readDuel(view, i, rivals)
	}
}

// readDuel notes who a black joker waited for, and who it did not (5.5).
func readDuel(view *engine.View, i int, rivals []rival) {
	step := view.Steps[i]
	black := step.Play.Value == engine.Joker || step.Play.IsPass() && step.On.Top.Value == engine.Joker
	if !black || view.Rules.Jokers != engine.TrumpJokers || !view.Rules.JokerDuel {
		return
	}
	next := view.Turn
	if i+1 < len(view.Steps) {
		next = view.Steps[i+1].Seat
	}
	if step.Taker == engine.NoSeat && !slices.Contains(rivals[next].known, engine.ColourJokerCard) {
		rivals[next].known = append(slices.Clip(rivals[next].known), engine.ColourJokerCard)
	}
	for seat := range rivals {
		if step.Unarmed.Has(engine.Seat(seat)) {
			rivals[seat].limit = min(rivals[seat].limit, engine.Joker)
		}
	}
}

// without is a copy of cards that lacks one of each of those gone, if it has one.
func without(cards, gone engine.Cards) engine.Cards {
	rest := slices.Clone(cards)
	for _, c := range gone {
		if i := slices.Index(rest, c); i >= 0 {
			rest = slices.Delete(rest, i, i+1)
		}
	}
	return rest
}
