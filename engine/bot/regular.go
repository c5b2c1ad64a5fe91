package bot

import (
	"slices"

	"president/engine"
	"president/engine/bot/internal/sight"
)

func regular(view *engine.View) (cards, with engine.Cards) {
	s := sight.Of(view)
	if view.Give > 0 {
		return sensible.gift(view, &s), nil
	}
	play := sensible.move(view, &s)
	return view.Cards(play), sensible.partings(view, &s, play)[0].cards
}

// move takes a sure way out if there is one, and else the move of most worth.
func (st *style) move(view *engine.View, s *sight.Sight) engine.Play {
	legal := sight.Choices(view)
	if len(legal) == 1 {
		return legal[0]
	}
	if play, ok := s.WayOut(legal); ok {
		return play
	}
	o := st.outlook(s)
	var best engine.Play
	var most worth
	for i, play := range legal {
		if w := o.play(play) + st.partings(view, s, play)[0].worth; i == 0 || w > most {
			best, most = play, w
		}
	}
	return best
}

// gift is the cards that the hand is best off without.
func (st *style) gift(view *engine.View, s *sight.Sight) engine.Cards {
	o := st.outlook(s)
	var best engine.Cards
	var most worth
	for _, values := range gifts(s.Hand, view.Give) {
		if cards, w := o.gift(view, values); best == nil || w > most {
			best, most = cards, w
		}
	}
	return best
}

// gift chooses the suits of a gift, one card at a time, and weighs it.
func (o *outlook) gift(view *engine.View, values engine.Hand) (engine.Cards, worth) {
	cards := view.Pick(values)
	for i := 0; i < len(cards) && sight.UsesSuits(o.Rules); i++ {
		others := o.Rules.CardSetOf(slices.Delete(slices.Clone(cards), i, i+1))
		for _, c := range view.Hand {
			if v := o.Rules.ValueOf(c); c.Face() == cards[i].Face() && o.Cards.Without(others).Has(v, c.Suit()) &&
				o.part(values, others.With(v, c.Suit())) > o.part(values, others.With(v, cards[i].Suit())) {
				cards[i] = c
			}
		}
	}
	return cards, o.part(values, o.Rules.CardSetOf(cards))
}

// gifts is every different way to take n cards from a hand, weakest first.
func gifts(hand engine.Hand, n int) []engine.Hand {
	if n == 0 {
		return []engine.Hand{0}
	}
	var all []engine.Hand
	for held := hand.AtLeast(1); held != 0; held &= held - 1 {
		card := engine.Some(1, held.Lowest())
		for _, rest := range gifts(hand.From(held.Lowest())-card, n-1) {
			all = append(all, card+rest)
		}
	}
	return all
}
