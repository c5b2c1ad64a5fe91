package bot

import (
	"president/engine"
	"president/engine/bot/internal/sight"
)

// aside stands for a seat that holds the cards which nobody was dealt.
const aside engine.Seat = engine.MaxSeats

// world is one way that the hidden cards could lie.
type world struct {
	hands [aside + 1]engine.Hand
	cards [aside + 1]engine.CardSet
}

func (w *world) give(rules *engine.Rules, seat engine.Seat, c engine.Card) {
	w.hands[seat] += engine.Some(1, rules.ValueOf(c))
	w.cards[seat] = w.cards[seat].With(rules.ValueOf(c), c.Suit())
}

func (w *world) take(rules *engine.Rules, seat engine.Seat, c engine.Card) {
	w.hands[seat] -= engine.Some(1, rules.ValueOf(c))
	w.cards[seat] = w.cards[seat].Without(engine.CardSet{}.With(rules.ValueOf(c), c.Suit()))
}

// best is a strongest card of a seat's hand.
func (w *world) best(rules *engine.Rules, seat engine.Seat) engine.Card {
	v := w.hands[seat].Highest()
	if v >= engine.Joker {
		return rules.CardOf(v, 0)
	}
	return rules.CardOf(v, w.cards[seat].Suits(v).List()[0])
}

// exchange finishes the view's own swap with a gift.
func (w *world) exchange(view *engine.View, gift engine.Cards) {
	rules := &view.Rules
	partner := view.Ranks.SeatOf(rules.LastRank() - view.Ranks[view.Seat])
	if rules.BlindSwap {
		for range gift {
			c := w.best(rules, partner)
			w.take(rules, partner, c)
			w.give(rules, view.Seat, c)
		}
	}
	for _, c := range gift {
		w.take(rules, view.Seat, c)
		w.give(rules, partner, c)
	}
}

// position is the view's round as it stands in this world.
func (w *world) position(view *engine.View) engine.Position {
	seats := view.Rules.Seats
	return sight.Suppose(view, w.hands[:seats], w.cards[:seats])
}
