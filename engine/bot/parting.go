package bot

import (
	"cmp"
	"slices"

	"president/engine"
	"president/engine/bot/internal/sight"
)

// atOnce is how many cards of a gift or discard are chosen together. More would be too many to list.
const atOnce = 2

// parting is the cards that go with a play, the gift first, and what the hand gains by that.
type parting struct {
	cards engine.Cards
	worth worth
}

var noParting = []parting{{}}

// partings is the ways to part with cards after a legal play, best first. There is always one.
func (st *style) partings(view *engine.View, s *sight.Sight, play engine.Play) []parting {
	due := s.Parting(play)
	if due.Len() == 0 {
		return noParting
	}
	left, reversed := *view, s.Trick.Revolution != s.Revolts(play)
	spare, all := without(view.Hand, view.Cards(play)), noParting
	for sofar := all[0]; len(sofar.cards) < due.Len(); sofar = all[0] {
		left.Hand = without(spare, sofar.cards)
		after := *s
		if after.Hand = s.Rules.HandOf(left.Hand); sight.UsesSuits(s.Rules) {
			after.Cards = s.Rules.CardSetOf(left.Hand)
		}
		o, n, giving := st.outlookIn(&after, reversed), due.Len()-len(sofar.cards), len(sofar.cards) < due.Give
		if giving {
			n -= due.Discard
		}
		all = nil
		for _, values := range gifts(after.Hand, min(n, atOnce)) {
			cards, w := o.gift(&left, values)
			if giving {
				w -= o.arming(values)
			}
			all = append(all, parting{slices.Concat(sofar.cards, cards), sofar.worth + w})
		}
		slices.SortStableFunc(all, func(a, b parting) int { return cmp.Compare(b.worth, a.worth) })
	}
	return all
}

// arming is how much a gift helps the next seat that has cards.
func (o *outlook) arming(gift engine.Hand) (w worth) {
	next := (int(o.Seat) + 1) % o.Rules.Seats
	for o.Counts[next] == 0 {
		next = (next + 1) % o.Rules.Seats
	}
	for gift != 0 {
		v := gift.Lowest()
		height := o.height(o.strength(v))
		if (o.Rules.Cutting() | o.Rules.Shedding()).Count(v) > 0 {
			height = certain
		}
		w, gift = w+o.arm.times(height*height/certain), gift-engine.Some(1, v)
	}
	return w / worth(o.Counts[next])
}
