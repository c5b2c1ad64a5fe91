package bot

import "president/engine"

// worth is how much something helps a hand to go out. It is a whole number so
// that a bot decides alike on every machine.
type worth int

// style is the weights of the rules of thumb.
type style struct {
	// Holding a set. Arrays go by size: a single, a pair, more.
	burden  [3]worth // of still having to shed it
	ease    [3]worth // taken off that for one above all unseen cards
	control worth    // of one that nothing can beat
	power   worth    // added for a 2 or a joker, which is saved for when it matters
	spare   worth    // of each further one, which can take a trick of its own
	wild    worth    // of a wild joker

	// Any play.
	lead  worth // of taking the trick
	hurry worth // added to that, shared by the sets left: the lead counts most near the end
	press worth // of playing rather than passing, shared by the shortest rival's cards
	bulk  worth // of each card after the first
	block worth // of not letting a rival go out on it

	// A lead.
	low    worth // of a set below all unseen cards, as nothing else will shed it
	regain worth // of a size in which the hand can win the lead back

	// An answer.
	strand worth // against spending the one high set above a low hand
	skip   worth // of skipping the next player
}

// sensible is the regular bot's style.
var sensible = style{
	burden: [3]worth{220, 150, 30}, ease: [3]worth{190, 160, 0}, control: 150, power: 130, spare: 80, wild: 220,
	lead: 130, hurry: 160, press: 200, bulk: 30, block: 120,
	low: 250, regain: 50, strand: 200, skip: 50,
}

// certain is a chance of 1.
const (
	certainBits = 8
	certain     = 1 << certainBits
)

func (w worth) times(chance int) worth { return w * worth(chance) >> certainBits }

// outlook weighs sets against the cards that are still out.
type outlook struct {
	*sight
	*style
	perCard int // one card's share of those, in units of certain squared
	exposed int // the share held by those who could answer now, in units of certain
}

func (st *style) outlook(s *sight) outlook {
	perCard := certain * certain / s.unseen.Len()
	return outlook{s, st, perCard, s.behind * perCard >> certainBits}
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
	ways := (above.AtLeast(need) + above.AtLeast(min(8, need+1)) + above.AtLeast(min(8, need+2))).Len()
	together := ways * certain
	for range n - 1 {
		together /= o.rivals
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
	return o.unseen.Below(v).Len() * o.perCard >> certainBits
}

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
	size := min(n, len(o.burden)) - 1
	w := o.ease[size].times(o.height(v)) + o.control.times(grip(o.threat(v, n))) - o.burden[size]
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
	if !o.rules.Flying || !o.flies(play) {
		takes = grip(o.threat(play.Value, n) * o.exposed >> certainBits)
	}
	rest, height := o.hand-play.Hand(), o.height(play.Value)
	lead := o.lead + o.hurry/worth(max(1, rest.AtLeast(1).Len()))
	w := o.shed(play.Hand()) + lead.times(takes) + o.press/worth(o.shortest) + o.bulk*worth(n-1)
	if o.shortest == n && takes < certain {
		w -= o.block.times(certain-height) / worth(n*n)
	}

	switch higher := rest.From(play.Value + 1); {
	case !o.trick.Open():
		w += o.low.times(certain - height)
		if same := higher.AtLeast(n); same != 0 {
			w += o.regain.times(grip(o.threat(same.Highest(), n)))
		}
	case play.Value == o.trick.Top.Value:
		w += o.skip
	case higher == 0 && rest != 0:
		w -= o.strand.times(height - o.height(rest.Highest()))
	}
	return w
}
