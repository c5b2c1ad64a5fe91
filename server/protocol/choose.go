package protocol

import (
	"cmp"
	"slices"

	"president/engine"
)

// Move is [Command.Choose], and the cards that are to go with those, in the order typed.
func (c Command) Move(view engine.View) (cards, with engine.Cards, err error) {
	hand := view.Hand
	exact, _ := Command{named: slices.DeleteFunc(slices.Clone(c.with), func(n named) bool { return !n.exact })}.find(hand) // refused below
	view.Hand = view.Rules.Sorted(view.Spare(exact))                                                                       // so that a value alone does not take one of them
	if cards, err = c.Choose(view); err != nil || len(c.with) == 0 {
		return cards, nil, err
	}
	both := Command{named: slices.Concat(each(cards, func(card engine.Card) named { return named{card, true} }), c.with)}
	if with, err = both.find(hand); err != nil {
		return nil, nil, err
	}
	return cards, with[len(cards):], nil
}

// Choose is [Command.Cards] for rules under which suits may matter. Values alone get
// the suits of a legal play, and a run comes in its written order. Cards that make
// no legal play are still returned, for the round to say why.
func (c Command) Choose(view engine.View) (engine.Cards, error) {
	cards, err := c.Cards(view.Hand)
	if err != nil || c.Verb != Play || !view.Rules.SuitsMatter() {
		return cards, err
	}
	if !slices.ContainsFunc(c.named, named.lacksSuit) {
		typed, err := c.find(view.Hand)
		return view.Arrange(typed), err
	}

	// Failing a legal play, any lead: a weak run should be refused as that, and not for its suits.
	leads := leadsOf(view.Rules, view.Rules.HandOf(view.Hand), view.Rules.CardSetOf(view.Hand))
	for _, plays := range [][]engine.Play{view.Legal, leads} {
		plays = slices.DeleteFunc(slices.Clone(plays), func(play engine.Play) bool { return c.cardsFor(view, play) == nil })
		if len(plays) > 0 {
			return c.cardsFor(view, best(view, plays)), nil
		}
	}
	return cards, nil
}

// cardsFor is the cards of a play, or none if they are not those that the command names.
func (c Command) cardsFor(view engine.View, play engine.Play) engine.Cards {
	if int(play.Count) != len(c.named) {
		return nil
	}
	withoutJokers := slices.DeleteFunc(view.Cards(play), engine.Card.IsJoker)
	jokers := slices.DeleteFunc(slices.Clone(view.Hand), func(card engine.Card) bool { return !card.IsJoker() })
	found, err := c.Cards(append(withoutJokers, jokers...))
	if err != nil || view.Rules.HandOf(found) != play.Hand() {
		return nil
	}
	view.Hand = found // so that a joker asked for by its colour is the one played
	return view.Cards(play)
}

// best is the strongest of some plays, and of those the first that breaks up fewest runs.
func best(view engine.View, plays []engine.Play) engine.Play {
	hand, cards := view.Rules.HandOf(view.Hand), view.Rules.CardSetOf(view.Hand)
	leadsLeft := func(play engine.Play) int {
		return len(leadsOf(view.Rules, hand-play.Hand(), cards.Without(play.CardSet())))
	}
	return slices.MaxFunc(plays, func(a, b engine.Play) int {
		return cmp.Or(cmp.Compare(view.Trick.Weakest(a), view.Trick.Weakest(b)), cmp.Compare(leadsLeft(a), leadsLeft(b)))
	})
}

func leadsOf(rules engine.Rules, hand engine.Hand, cards engine.CardSet) []engine.Play {
	return rules.TurnWithSuits(nil, hand, cards, &engine.Trick{})
}
