package engine

import (
	"math/bits"
	"slices"
)

// MaxPlays is more than any hand can choose from where suits do not matter, so a
// buffer of this size keeps [Position.Plays] from allocating.
const MaxPlays = 128

// flightSize is the count that a flight completes (5.7).
const flightSize = 4

// sizes is a set of set sizes: bit n stands for n cards.
type sizes uint16

func size(n uint8) sizes { return 1 << (n % 16) }

// upTo is every size from 1 to n.
func upTo(n int) sizes { return size(uint8(n+1)) - 2 }

// Plays appends every different move that seat can make now, on turn or not.
// The smallest comes first, in the clock's order (7.1), and the pass last.
func (p *Position) Plays(seat Seat, plays []Play) []Play {
	hand, t := p.hands[seat], &p.trick
	switch {
	case seat == p.turn && p.suited:
		return p.rules.TurnWithSuits(plays, hand, p.cards[seat], t)
	case seat == p.turn && t.led() && !t.Reversed(): // as Turn would, but faster
		return append(p.rules.appendAnswers(plays, hand, t), Play{})
	case seat == p.turn:
		return p.rules.Turn(plays, hand, t)
	case !t.led() || seat == t.Maker:
		return plays
	}
	from := len(plays)
	plays = p.rules.appendSets(plays, hand, t.Top.Value, p.rules.flightSizes(t), t.Strength(Two))
	if p.suited {
		return p.rules.chooseSuits(plays, from, p.cards[seat], t)
	}
	return plays
}

// Turn appends the moves of a hand that is on turn, as [Position.Plays] does
// when it knows no suits.
func (r *Rules) Turn(plays []Play, hand Hand, t *Trick) []Play {
	switch {
	case t.led():
		return append(r.appendTurn(plays, hand, t), Play{})
	case t.MustHold:
		card, _ := r.FirstCard()
		return r.appendSets(plays, hand, r.ValueOf(card), upTo(r.maxSet()), Two)
	}
	return r.appendTurn(plays, hand, t)
}

// appendTurn lists the sets that a hand on turn can play. What it calls knows only
// the usual order, and is given a mirror image of the reversed one.
func (r *Rules) appendTurn(plays []Play, hand Hand, t *Trick) []Play {
	from, reversed := len(plays), t.Reversed()
	if reversed {
		mirrored := t.mirror()
		hand, t = hand.Mirror(), &mirrored
	}
	if t.led() {
		plays = r.appendAnswers(plays, hand, t)
	} else {
		plays = r.appendLeads(plays, hand)
	}
	for i := from; reversed && i < len(plays); i++ {
		plays[i].Value = plays[i].Value.Mirror()
	}
	return plays
}

// appendLeads lists the leads (5.1).
func (r *Rules) appendLeads(plays []Play, hand Hand) []Play {
	anySize, before, wilds := upTo(r.maxSet()), len(plays), r.wilds(hand)
	for held := hand.Below(Two).AtLeast(1); held != 0; held &= held - 1 {
		v := held.Lowest()
		if wilds > 0 {
			plays = r.appendSets(plays, hand, v, anySize, Two)
			continue
		}
		for n := range uint8(hand.Count(v)) { // as appendSets would, but faster
			plays = append(plays, Play{Value: v, Count: n + 1})
		}
	}
	if hand.From(Two) == 0 {
		return plays
	}
	hasJoker := r.Jokers != WildJokers && hand.From(Joker) != 0
	if r.LeadTwos || len(plays) == before && !hasJoker {
		plays = r.appendSets(plays, hand, Two, anySize, Two)
	}
	return r.appendJokers(plays, hand, Joker, anySize)
}

// appendAnswers lists the sets that the seat on turn can put on the top play.
func (r *Rules) appendAnswers(plays []Play, hand Hand, t *Trick) []Play {
	top := t.Top
	if top.IsRun() {
		return r.appendJokers(plays, hand, Joker, 0)
	}
	more := r.moreSizes(t)
	if more != 0 && r.anyValueAnswers(top) {
		for held := hand.Below(top.Value).AtLeast(1); held != 0; held &= held - 1 {
			plays = r.appendSets(plays, hand, held.Lowest(), more, Two)
		}
	}
	if r.Flying || r.allowsMatch() || more != 0 {
		plays = r.appendSets(plays, hand, top.Value, r.flightSizes(t)|r.sameValueSizes(t), Two)
		if t.MustMatch {
			return plays
		}
	}

	wilds := r.wilds(hand)
	higher := hand.Below(Two).From(top.Value + 1)
	if wilds == 0 && more == 0 && top.Count <= maxOfValue {
		for held := higher.AtLeast(int(top.Count)); held != 0; held &= held - 1 {
			plays = append(plays, Play{Value: held.Lowest(), Count: top.Count}) // as appendSets would, but faster
		}
	} else {
		for held := higher.AtLeast(min(max(1, int(top.Count)-wilds), maxOfValue)); held != 0; held &= held - 1 {
			plays = r.appendSets(plays, hand, held.Lowest(), size(top.Count)|more, Two)
		}
	}
	if hand.From(Two) == 0 {
		return plays
	}
	if top.Value < Two && hand.Count(Two)+wilds > 0 {
		plays = r.appendSets(plays, hand, Two, r.twosSizes(top)|more, Two)
	}
	return r.appendJokers(plays, hand, top.Value+1, size(top.Count)|more)
}

// sameValueSizes is how many of the top value answer it (5.6, 10.1, 10.2).
func (r *Rules) sameValueSizes(t *Trick) sizes {
	switch top := t.Top; {
	case r.isTrump(top.Value), top.Value == Two && r.Twos == PlusOneTwos:
	case r.allowsMatch():
		return size(top.Count) | r.moreSizes(t)
	case r.anyValueAnswers(top):
		return r.moreSizes(t)
	}
	return 0
}

// wilds is how many of a hand's cards can stand for others.
func (r *Rules) wilds(hand Hand) int {
	if !r.jokersJoin() {
		return 0
	}
	return hand.Count(Joker)
}

// appendSets lists the sets of v in the allowed sizes, fewest wild jokers first.
// Wild jokers alone count as best, the strongest value.
func (r *Rules) appendSets(plays []Play, hand Hand, v Value, allowed sizes, best Value) []Play {
	held := upTo(hand.Count(v))
	if v == best && r.Jokers == WildJokers {
		held |= size(0)
	}
	for wild := range uint8(r.wilds(hand-Some(hand.Count(v), v)) + 1) {
		for s := held << wild & allowed; s != 0; s &= s - 1 {
			plays = append(plays, Play{Value: v, Count: uint8(bits.TrailingZeros16(uint16(s))), Wild: wild})
		}
	}
	return plays
}

// appendJokers lists the plays of jokers that are not wild, with value least or more.
func (r *Rules) appendJokers(plays []Play, hand Hand, least Value, allowed sizes) []Play {
	if r.Jokers == WildJokers {
		return plays
	}
	if r.Jokers == TrumpJokers {
		allowed = size(1) // alone, on any number of cards (5.5)
	}
	for held := hand.From(max(least, Joker)).AtLeast(1); held != 0; held &= held - 1 {
		plays = r.appendSets(plays, hand, held.Lowest(), allowed, Two)
	}
	return plays
}

// Beatable reports whether a lead in the usual order could be answered or flown on
// by someone who holds no more than most of these cards.
func (r *Rules) Beatable(lead Play, cards Hand, most int) bool {
	return r.BeatableOn(Trick{}, lead, cards, most)
}

// BeatableOn is [Rules.Beatable] for any legal play on a trick. It knows no suits,
// and takes them to be the worst for the play.
func (r *Rules) BeatableOn(t Trick, play Play, cards Hand, most int) bool {
	if r.Clears(t, play) {
		return false
	}
	if n := int(play.Count); !r.hasEffects() && !play.IsRun() && n <= min(most, maxOfValue) &&
		cards.Below(Joker).From(play.Value+1).AtLeast(n) != 0 {
		return true // the usual case, without listing
	}
	t = r.After(t, play)
	if r.answersWithSpadeThree(&t) && cards.Count(Three) > 0 ||
		play.IsRun() && int(play.Count) <= most && r.stepsAbove(r.runToBeat(&t)) >= int(play.Count) {
		return true
	}
	var buf [MaxPlays]Play
	return slices.ContainsFunc(r.appendTurn(buf[:0], cards, &t), func(answer Play) bool { return int(answer.Count) <= most })
}
