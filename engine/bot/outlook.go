package bot

import (
	"president/engine"
	"president/engine/bot/internal/sight"
)

// outlook weighs sets against the cards that are still out. Its values are by
// strength: in a revolution, they are mirrored.
type outlook struct {
	*sight.Sight
	*style
	reversed bool
	own, out engine.Hand // the hand and the unseen cards
	perCard  int         // one card's share of those, in units of certain squared
	exposed  int         // the share held by those who could answer now, in units of certain
	suited   worth       // what the hand's suits add to it
}

func (st *style) outlook(s *sight.Sight) outlook { return st.outlookIn(s, s.Trick.Revolution) }

func (st *style) outlookIn(s *sight.Sight, reversed bool) outlook {
	perCard := certain * certain / s.Unseen.Len()
	o := outlook{s, st, reversed, sight.InOrder(s.Hand, reversed), sight.InOrder(s.Unseen, reversed), perCard, s.Behind * perCard >> certainBits, 0}
	o.suited = o.suits(o.own, s.Cards)
	return o
}

// strength is a card's value as the outlook counts it.
func (o *outlook) strength(v engine.Value) engine.Value {
	if o.reversed {
		return v.Mirror()
	}
	return v
}

// clears reports whether a set ends the trick whenever it is played.
func (o *outlook) clears(v engine.Value, n int) bool {
	return o.Rules.SetClears(v, n, o.reversed)
}

// threat is about how many answers to a set the rivals hold, in units of certain.
func (o *outlook) threat(v engine.Value, n int) int {
	r, above := o.Rules, o.out.From(v+1)
	if o.clears(v, n) {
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
	if n > o.Longest {
		return trumps * certain
	}
	// Each further card of a value makes it likelier that one rival has the set.
	need := min(8, max(1, n-min(1, o.Wilds(above))))
	ways := (above.AtLeast(need) + above.AtLeast(min(8, need+1)) + above.AtLeast(min(8, need+2))).Len()
	together := ways * certain
	for range n - 1 {
		together /= o.Rivals
	}
	return trumps*certain + together
}

// grip turns a threat into the chance of taking the trick all the same. Rivals
// do not spend an answer every time they could.
func grip(threat int) int { return int(grips[min(uint(threat)/gripStep, uint(len(grips)-1))]) }

const gripStep = 16

// grips spares the search its divisions.
var grips = func() (grips [512]uint16) {
	for i := range grips {
		grips[i] = uint16(certain * certain / (certain + i*gripStep))
	}
	return grips
}()

// height is the share of the unseen cards that v beats, in units of certain.
func (o *outlook) height(v engine.Value) int {
	return o.out.Below(v).Len() * o.perCard >> certainBits
}

// set is the worth of holding n cards of a value.
func (o *outlook) set(v engine.Value, n int) worth {
	switch {
	case n == 0:
		return 0
	case v == engine.Joker && o.Rules.Jokers == engine.WildJokers:
		return o.wild * worth(n)
	case (v >= engine.Two || o.clears(v, 1)) && n > 1:
		return o.set(v, 1) + o.spare*worth(n-1)
	}
	size := min(n, len(o.burden)) - 1
	set := engine.Play{Value: o.strength(v), Count: uint8(n)}
	w := o.ease[size].times(o.height(v)) + o.control.times(grip(o.AfterSkips(o.threat(v, n), set))) - o.burden[size]
	w += o.riddance * worth(n*o.Rules.Shedding().Count(set.Value))
	if v >= engine.Two {
		w += o.power
	}
	return w
}

// shed is what a hand gains or loses by parting with some cards, suits aside.
func (o *outlook) shed(hand, cards engine.Hand) worth {
	var change worth
	for held := cards.AtLeast(1); held != 0; held &= held - 1 {
		v := held.Lowest()
		n := hand.Count(v)
		change += o.set(v, n-cards.Count(v)) - o.set(v, n)
	}
	return change
}

// part is what the hand gains or loses by parting with some cards, given by their
// real values and, where it bears on play, with their suits.
func (o *outlook) part(cards engine.Hand, suited engine.CardSet) worth {
	cards = sight.InOrder(cards, o.reversed)
	change := o.shed(o.own, cards) + o.suits(o.own-cards, o.Cards.Without(suited)) - o.suited
	if o.Rules.FoulFinish {
		change += o.foulRisk(o.Hand) - o.foulRisk(sight.InOrder(o.own-cards, o.reversed))
	}
	return change
}

// suits is what a hand's runs and its 3 of spades add to the worth of its sets.
func (o *outlook) suits(hand engine.Hand, cards engine.CardSet) worth {
	var w worth
	if o.Rules.SpadeThree && cards.Has(engine.Three, engine.Spades) && o.Unseen.Count(engine.Joker) > 0 {
		w += o.counter
	}
	if o.Rules.Runs == engine.NoRuns {
		return w
	}
	for streak := range sight.Streaks(o.Rules, cards) {
		// Of a long streak, the ends may do better in their sets.
		var best engine.Hand
		var most worth
		for tail := sight.InOrder(streak, o.reversed); tail.Len() >= sight.MinRun; tail &= tail - 1 {
			for run := tail; run.Len() >= sight.MinRun; run = run.Below(run.Highest()) {
				if gain := o.run + o.shed(hand, run); gain > most {
					best, most = run, gain
				}
			}
		}
		hand, w = hand-best, w+most
	}
	return w
}

// doomed is the worth of a hand that can only finish foul.
const doomed worth = 2000

// foulRisk is how much is held against a hand for the cards that it cannot go out on.
func (o *outlook) foulRisk(hand engine.Hand) worth {
	fouls := o.Fouls(hand, o.reversed)
	if fouls == 0 {
		return 0
	}
	safe := worth((hand - fouls).AtLeast(1).Len())
	if safe == 0 {
		return doomed
	}
	return o.foul * worth(fouls.Len()) / (safe * safe)
}

// overturn is what the cards left after a play gain from a change of the order.
func (o *outlook) overturn(rest engine.Hand) worth {
	other := o.outlookIn(o.Sight, !o.reversed)
	now, then := sight.InOrder(rest, o.reversed), sight.InOrder(rest, other.reversed)
	return o.shed(now, now) + o.foulRisk(rest) - other.shed(then, then) - other.foulRisk(rest)
}

// takes is the chance that a play takes the trick, in units of certain.
func (o *outlook) takes(play engine.Play) int {
	if o.Rules.Clears(o.Trick, play) {
		return certain
	}
	after := o.Rules.After(o.Trick, play)
	next := o
	if after.Reversed() != o.reversed {
		turned := o.outlookIn(o.Sight, !o.reversed)
		next = &turned
	}
	threat := next.threat(after.Strongest(play), int(play.Count))
	switch {
	case after.MustMatch:
		threat -= threat / o.Rivals
	case after.Lock != 0, play.IsRun():
		threat /= 3
	}
	return grip(o.AfterSkips(threat, play) * o.exposed >> certainBits)
}

// play is the worth of a legal play, against 0 for the pass, before any cards go with it.
func (o *outlook) play(play engine.Play) worth {
	if play.IsPass() {
		return 0
	}
	spent := play.Hand()
	if o.GoesOut(play) && o.Rules.IsFoul(o.Trick, play) {
		return -doomed
	}
	v := min(o.strength(play.Value), o.strength(play.Last()))
	n, takes := int(play.Count), o.takes(play)
	rest, height := o.own-sight.InOrder(spent, o.reversed), o.height(v)
	lead := o.lead + o.hurry/worth(max(1, rest.AtLeast(1).Len()))
	w := o.part(spent, play.CardSet()) + lead.times(takes) + o.press/worth(o.Shortest) + o.bulk*worth(n-1)
	if o.Shortest == n && takes < certain {
		w -= o.block.times(certain-height) / worth(n*n)
	}
	if o.Revolts(play) {
		w += o.overturn(o.Hand - spent)
	}

	switch higher := rest.From(v + 1); {
	case !o.Trick.Open():
		w += o.low.times(certain - height)
		if same := higher.AtLeast(min(8, n)); same != 0 && !play.IsRun() {
			w += o.regain.times(grip(o.threat(same.Highest(), n)))
		}
	case play.Value == o.Trick.Top.Value:
		w += o.skip
	case higher == 0 && rest != 0:
		w -= o.strand.times(height - o.height(rest.Highest()))
	}
	return w
}
