package sparring

import (
	"iter"
	"math/rand/v2"
	"slices"

	"president/engine"
)

// A style makes the choices that are a matter of taste.
type style interface {
	// spare is the value to give one card of in the swap.
	spare(rules *engine.Rules, hand engine.Hand) engine.Value
	// move is one of the turn's plays, or a pass if the trick is open.
	move(t *turn) engine.Play
}

var pass engine.Play

func playerOf(s style) Player {
	return func(view engine.View, _ *rand.Rand) engine.Cards {
		t := turn{View: view, hand: view.Rules.HandOf(view.Hand)}
		if view.Give > 0 {
			var gift engine.Hand
			for range view.Give {
				gift += engine.Some(1, s.spare(&t.Rules, t.hand-gift))
			}
			return view.Pick(gift)
		}
		play := pass
		switch t.listPlays(); {
		case len(t.plays) == 0:
		case len(t.plays) == 1 && (!t.Trick.Open() || t.goesOut(t.plays[0])):
			play = t.plays[0]
		default:
			play = s.move(&t)
		}
		if play.IsPass() {
			return nil
		}
		return view.Cards(play)
	}
}

// A turn is a view with the plain facts that any player reads off it.
type turn struct {
	engine.View
	hand   engine.Hand
	plays  []engine.Play // worth a thought, smallest first, without the pass
	unseen engine.Hand   // counted on first use
}

// listPlays keeps only a clean way out if there is one, and otherwise drops the
// plays that lead to a foul finish, unless the leader has no others.
func (t *turn) listPlays() {
	for i, play := range t.Legal {
		switch {
		case play.IsPass() || t.FinishesFoul(play):
		case t.goesOut(play):
			t.plays = t.Legal[i : i+1]
			return
		case !t.strands(play):
			if t.plays == nil {
				t.plays = make([]engine.Play, 0, len(t.Legal))
			}
			t.plays = append(t.plays, play)
		}
	}
	if len(t.plays) == 0 && !t.Trick.Open() {
		if t.plays = slices.DeleteFunc(slices.Clone(t.Legal), t.FinishesFoul); len(t.plays) == 0 {
			t.plays = t.Legal
		}
	}
}

func (t *turn) goesOut(play engine.Play) bool { return int(play.Count) == len(t.Hand) }

// strands reports whether a play leaves only cards that it is foul to go out on.
func (t *turn) strands(play engine.Play) bool {
	if !t.Rules.FoulFinish {
		return false
	}
	rest := t.after(play)
	return t.Rules.Fouls(rest, t.Trick.Revolution != t.Rules.EffectsOf(t.Trick, play).Has(engine.Revolts)) == rest
}

func (t *turn) after(play engine.Play) engine.Hand { return t.hand - play.Hand() }

// upright is a hand with its values in the order that the next trick will have.
func (t *turn) upright(hand engine.Hand) engine.Hand {
	if t.Trick.Revolution {
		return hand.Mirror()
	}
	return hand
}

// height is the lasting strength of a play's weakest card: 0 for a 3, 12 for a 2.
func (t *turn) height(play engine.Play) int {
	if t.Trick.Revolution {
		return int(play.Last().Mirror())
	}
	return int(play.Value)
}

// prizes is how many 2s and jokers a play spends, or 3s and jokers in a revolution.
func (t *turn) prizes(play engine.Play) int { return t.upright(play.Hand()).From(engine.Two).Len() }

// splits is how many sets below the prizes a play takes only a part of.
func (t *turn) splits(play engine.Play) int {
	return t.upright(play.Hand().AtLeast(1) & t.after(play).AtLeast(1)).Below(engine.Two).Len()
}

// rivals is the fewest and the most cards held by another player who is still in.
func (t *turn) rivals() (fewest, most int) {
	for seat, n := range t.Counts {
		if n == 0 || engine.Seat(seat) == t.Seat || slices.Contains(t.Demoted, engine.Seat(seat)) {
			continue
		}
		if most = max(most, n); fewest == 0 || n < fewest {
			fewest = n
		}
	}
	return fewest, most
}

// lastToAct reports whether any answer takes the trick.
func (t *turn) lastToAct() bool {
	return t.Rules.OneTrip && t.Trick.Open() && t.Trick.ToAct.Len() == 1
}

// outstanding is the cards that are neither played nor in this hand.
func (t *turn) outstanding() engine.Hand {
	if t.unseen == 0 {
		t.unseen = t.Unseen()
	}
	return t.unseen
}

// takes reports whether a play is sure to take the trick.
func (t *turn) takes(play engine.Play) bool {
	_, most := t.rivals()
	return t.lastToAct() || !t.Rules.BeatableOn(t.Trick, play, t.outstanding(), most)
}

// sets yields each value of a hand and its count, lowest first.
func sets(hand engine.Hand) iter.Seq2[engine.Value, int] {
	return func(yield func(engine.Value, int) bool) {
		for rest := hand; rest != 0; {
			value := rest.Lowest()
			n := rest.Count(value)
			if !yield(value, n) {
				return
			}
			rest -= engine.Some(n, value)
		}
	}
}

func countSets(hand engine.Hand) int { return hand.AtLeast(1).Len() }

// cheapest is the first item with the lowest cost, and that cost. There must be one.
func cheapest[T any](items []T, cost func(T) int) (T, int) {
	best, least := items[0], cost(items[0])
	for _, item := range items[1:] {
		if c := cost(item); c < least {
			best, least = item, c
		}
	}
	return best, least
}
