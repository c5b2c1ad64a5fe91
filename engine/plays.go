package engine

import "math/bits"

// MaxPlays is more than any hand can choose from, so a buffer of this size
// keeps [Position.Plays] from allocating.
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
	case seat == p.turn:
		return p.rules.Turn(plays, hand, t)
	case !t.Open() || seat == t.Maker:
		return plays
	}
	return p.rules.appendSets(plays, hand, t.Top.Value, p.rules.flightSizes(*t))
}

// Turn appends the moves of a hand that is on turn, as [Position.Plays] does.
func (r *Rules) Turn(plays []Play, hand Hand, t *Trick) []Play {
	if t.Open() {
		return append(r.appendAnswers(plays, hand, t), Play{})
	}
	return r.appendLeads(plays, hand)
}

// appendLeads lists the leads (5.1).
func (r *Rules) appendLeads(plays []Play, hand Hand) []Play {
	anySize, before := upTo(r.maxSet()), len(plays)
	for held := hand.Below(Two).AtLeast(1); held != 0; held &= held - 1 {
		v := held.Lowest()
		if r.wilds(hand) > 0 {
			plays = r.appendSets(plays, hand, v, anySize)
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
		plays = r.appendSets(plays, hand, Two, anySize)
	}
	return r.appendJokers(plays, hand, Joker, anySize)
}

// appendAnswers lists the plays that the seat on turn can put on the top play.
func (r *Rules) appendAnswers(plays []Play, hand Hand, t *Trick) []Play {
	top := t.Top
	if r.Flying || r.EqualSkips {
		plays = r.appendSets(plays, hand, top.Value, r.flightSizes(*t)|r.skipSizes(top))
	}
	wilds := uint8(r.wilds(hand))
	higher := hand.Below(Two).From(top.Value + 1)
	for held := higher.AtLeast(max(1, int(top.Count)-int(wilds))); held != 0; held &= held - 1 {
		if v := held.Lowest(); wilds == 0 {
			plays = append(plays, Play{Value: v, Count: top.Count}) // as appendSets would, but faster
		} else {
			plays = r.appendSets(plays, hand, v, size(top.Count))
		}
	}
	if hand.From(Two) == 0 {
		return plays
	}
	if top.Value < Two {
		plays = r.appendSets(plays, hand, Two, r.twosSizes(top))
	}
	return r.appendJokers(plays, hand, top.Value+1, size(top.Count))
}

// twosSizes is how many 2s answer a lower value (5.4).
func (r *Rules) twosSizes(top Play) sizes {
	switch {
	case r.Twos == PlusOneTwos && top.Count > 1:
		return size(top.Count) | size(top.Count-1)
	case r.Twos == BombTwos:
		return size(top.Count) | size(1)
	}
	return size(top.Count)
}

// skipSizes is how many of the top value answer it (5.6).
func (r *Rules) skipSizes(top Play) sizes {
	if !r.EqualSkips || r.isTrump(top.Value) || top.Value == Two && r.Twos == PlusOneTwos {
		return 0
	}
	return size(top.Count)
}

// flightSizes is how many of the top value make a flight (5.7).
func (r *Rules) flightSizes(t Trick) sizes {
	if !r.Flying || r.isTrump(t.Top.Value) || t.Run >= flightSize {
		return 0
	}
	return size(flightSize - t.Run)
}

// Flies reports whether a play on a trick is a flight (5.7).
func (r *Rules) Flies(t Trick, play Play) bool {
	return t.Open() && play.Value == t.Top.Value && r.flightSizes(t)&size(play.Count) != 0
}

func (r *Rules) wilds(hand Hand) int {
	if r.Jokers != WildJokers {
		return 0
	}
	return hand.Count(Joker)
}

// appendSets lists the sets of v in the allowed sizes, fewest wild jokers first.
func (r *Rules) appendSets(plays []Play, hand Hand, v Value, allowed sizes) []Play {
	held := upTo(hand.Count(v))
	if v == Two {
		held |= size(0) // wild jokers alone count as 2s
	}
	for wild := range uint8(r.wilds(hand) + 1) {
		for s := held << wild & allowed; s != 0; s &= s - 1 {
			plays = append(plays, Play{v, uint8(bits.TrailingZeros16(uint16(s))), wild})
		}
	}
	return plays
}

// appendJokers lists the plays of high or trump jokers with value least or more.
func (r *Rules) appendJokers(plays []Play, hand Hand, least Value, allowed sizes) []Play {
	if r.Jokers == WildJokers {
		return plays
	}
	if r.Jokers == TrumpJokers {
		allowed = size(1) // alone, on any number of cards (5.5)
	}
	for held := hand.From(max(least, Joker)).AtLeast(1); held != 0; held &= held - 1 {
		plays = r.appendSets(plays, hand, held.Lowest(), allowed)
	}
	return plays
}

// Beatable reports whether a lead could be answered or flown on by someone who
// holds no more than most of these cards.
func (r *Rules) Beatable(lead Play, cards Hand, most int) bool {
	count := int(lead.Count)
	switch {
	case r.clears(lead.Value):
		return false
	case count <= most && cards.Below(Joker).From(lead.Value+1).AtLeast(count) != 0:
		return true // the usual case, without listing
	}
	var buf [MaxPlays]Play
	for _, answer := range r.appendAnswers(buf[:0], cards, &Trick{Top: lead, Run: lead.Count}) {
		if int(answer.Count) <= most {
			return true
		}
	}
	return false
}
