package bot

import "president/engine"

// worth is how much something helps a hand to go out. Having the lead, which
// sheds one awkward set, is worth about 100. It is a whole number so that a bot
// decides alike on every machine.
type worth int

// style is the weights of the rules of thumb.
type style struct {
	burden  [3]worth // of still having to shed a single, a pair, or more
	ease    [3]worth // taken off that for a set above all unseen cards
	control worth    // of a set that nothing can beat
	power   worth    // added for a 2 or a joker, which is saved for when it matters
	spare   worth    // of each further one, which can take a trick of its own
	wild    worth    // of a wild joker
	lead    worth    // of taking the trick
	low     worth    // of leading a set below all unseen cards, as nothing else will shed it
	hurry   worth    // added to the lead, shared by the sets left: the lead counts most near the end
	block   worth    // of not letting a rival go out on a play
	press   worth    // of playing rather than passing, shared by the shortest rival's cards
	skip    worth    // of skipping the next player
}

// sensible is the regular bot's style.
var sensible = style{
	burden:  [3]worth{120, 95, 60},
	ease:    [3]worth{75, 40, 0},
	control: 145, power: 70, spare: 55, wild: 180, lead: 80, low: 165, hurry: 150, block: 75, press: 175, skip: 10,
}

// certain is a chance of 1.
const certain = 256

// outlook weighs sets against the cards that are still out.
type outlook struct {
	*sight
	*style
	out int // how many cards that is
}

// threat is about how many answers to a set the rivals hold, in units of certain.
func (o *outlook) threat(v engine.Value, n int) int {
	r, above := o.rules, o.unseen.From(v+1)
	if v == engine.Two && (r.Twos == engine.ClearTwos || r.Twos == engine.BombTwos) {
		return 0
	}
	if n == 1 {
		return above.Len() * certain
	}

	trumps := 0
	if r.Jokers == engine.TrumpJokers {
		trumps, above = above.From(engine.Joker).Len(), above.Below(engine.Joker)
	}
	if twos := above.Count(engine.Two); r.Twos == engine.BombTwos || r.Twos == engine.PlusOneTwos && n == 2 {
		trumps, above = trumps+twos, above-engine.Some(twos, engine.Two)
	}
	if n > o.longest {
		return trumps * certain
	}
	// Each further card of a value makes it likelier that one rival has the set.
	need := max(1, n-min(1, o.wilds(above)))
	ways := above.AtLeast(need).Len() + above.AtLeast(min(8, need+1)).Len() + above.AtLeast(min(8, need+2)).Len()
	together := ways * certain
	for range n - 1 {
		together /= o.rivals
	}
	return trumps*certain + together
}

// grip turns a threat into the chance of taking the trick all the same. Rivals
// do not spend an answer every time they could.
func grip(threat int) int { return certain * certain / (certain + threat) }

// height is the share of the unseen cards that v beats, in units of certain.
func (o *outlook) height(v engine.Value) int { return o.unseen.Below(v).Len() * certain / o.out }

// set is the worth of holding n cards of a value.
func (o *outlook) set(v engine.Value, n int) worth {
	switch {
	case n == 0:
		return 0
	case v == engine.Joker && o.rules.Jokers == engine.WildJokers:
		return o.wild * worth(n)
	case v >= engine.Two && n > 1:
		return o.set(v, 1) + o.spare*worth(n-1)
	}
	size, height := min(n, len(o.burden))-1, worth(o.height(v))
	w := (o.ease[size]*height*height/certain+o.control*worth(grip(o.threat(v, n))))/certain - o.burden[size]
	if v >= engine.Two {
		w += o.power
	}
	return w
}

// shed is what the hand gains or loses by parting with some cards.
func (o *outlook) shed(cards engine.Hand) worth {
	var change worth
	for held := cards.AtLeast(1); held != 0; held &= held - 1 {
		v := held.Lowest()
		n := o.hand.Count(v)
		change += o.set(v, n-cards.Count(v)) - o.set(v, n)
	}
	return change
}

// play is the worth of a legal play, against 0 for the pass.
func (o *outlook) play(play engine.Play) worth {
	if play.IsPass() {
		return 0
	}
	n, takes := int(play.Count), certain
	if !o.flies(play) {
		takes = grip(o.threat(play.Value, n) * o.behind / o.out)
	}
	sets := max(1, (o.hand - play.Hand()).AtLeast(1).Len())
	w := o.shed(play.Hand()) + (o.lead+o.hurry/worth(sets))*worth(takes)/certain + o.press/worth(o.shortest)
	if o.shortest == n && takes < certain {
		w -= o.block * worth(certain-o.height(play.Value)) / worth(certain*n*n)
	}
	switch {
	case !o.trick.Open():
		w += o.low * worth(certain-o.height(play.Value)) / certain
	case play.Value == o.trick.Top.Value:
		w += o.skip
	}
	return w
}
