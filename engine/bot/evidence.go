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
	barred engine.Cards // nor is any of them one of these
	idle   bool         // its cards are out of play: the President fell, or nobody was dealt them
	played engine.Hand  // or thrown away
	player *policy.Player
	turns  []turn
	hunch  hunch

	readings map[engine.Hand]float64 // so far, as a walk often comes back to a hand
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
		president.idle, president.cards = true, view.Unseen().Len()+len(view.Hand)-view.Rules.Aside()
		for _, held := range view.Counts {
			president.cards -= held
		}
	}
	readSwap(view, rivals)
	readMoves(view, rivals)
	rivals = slices.Delete(rivals, int(view.Seat), int(view.Seat)+1)
	if spare := (rival{seat: aside, cards: view.Rules.Aside(), limit: engine.ColourJoker, idle: true}); spare.cards > 0 {
		if first, byCard := view.Rules.FirstCard(); byCard && view.Give > 0 { // somebody may have to open with it
			spare.barred = engine.Cards{first}
		}
		rivals = slices.Insert(rivals, 0, spare) // to be dealt to while there is a choice
	}
	return rivals
}

// mayHold reports whether a card of this value can be among those that are not known.
func (r *rival) mayHold(c engine.Card, v engine.Value) bool {
	return v <= r.limit && !slices.Contains(r.barred, c)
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

// readMoves notes each rival's turns. They are weighed as if a gift had always lain where it ended up.
func readMoves(view *engine.View, rivals []rival) {
	var counts sight.Counts
	toPlay := make([]engine.CardSet, len(rivals))
	for seat, r := range rivals {
		counts[seat] = uint8(r.cards)
	}
	for _, step := range view.Steps {
		gone, goneCards := shown(&view.Rules, step.Play, step.Discard)
		if counts[step.Seat] += uint8(gone.Len() + step.Given); step.Given > 0 {
			counts[step.To] -= uint8(step.Given)
		}
		rivals[step.Seat].played += gone
		toPlay[step.Seat] = toPlay[step.Seat].Plus(goneCards)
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
			s := sight.Sight{Rules: &view.Rules, Ranks: view.Ranks, Seat: step.Seat, Trick: step.On, Unseen: left, UnseenCards: leftCards, Counts: counts}
			s.Count()
			r.turns = append(r.turns, turn{s, r.played - spent[step.Seat], toPlay[step.Seat], play})
		}
		gone, goneCards := shown(&view.Rules, play, step.Discard)
		if counts[step.Seat] -= uint8(gone.Len() + step.Given); step.Given > 0 {
			counts[step.To] += uint8(step.Given)
		}
		if step.Effects.Has(engine.FellsPresident) {
			counts[view.Rules.SeatOf(0)] = 0
		}
		spent[step.Seat] += gone
		toPlay[step.Seat] = toPlay[step.Seat].Without(goneCards)
		left, leftCards = left-gone, leftCards.Without(goneCards)
		r.known = without(r.known, slices.Concat(step.Cards, step.With()))
		readGift(view, step, rivals)
		readDuel(view, i, rivals)
	}
}

// shown is the cards that a play and its discard take out of the round.
func shown(rules *engine.Rules, play engine.Play, discard engine.Cards) (engine.Hand, engine.CardSet) {
	return play.Hand() + rules.HandOf(discard), play.CardSet().Plus(rules.CardSetOf(discard))
}

// readGift notes where the seat's own gift went, and that one between others may have been
// any card of the giver's (11.8).
func readGift(view *engine.View, step engine.Step, rivals []rival) {
	if step.Given == 0 || step.To == view.Seat {
		return
	}
	from, to := &rivals[step.Seat], &rivals[step.To]
	if step.Seat == view.Seat {
		to.known = slices.Concat(to.known, step.Give)
		return
	}
	for _, c := range from.known {
		from.limit = max(from.limit, view.Rules.ValueOf(c))
	}
	from.known, to.limit = nil, max(to.limit, from.limit)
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
