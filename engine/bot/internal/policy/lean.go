package policy

import (
	"math/rand/v2"

	"president/engine"
	"president/engine/bot/internal/network"
	"president/engine/bot/internal/sight"
)

// A trait is something about a move that players like to different degrees.
type trait int

const (
	passes      trait = iota
	passesPlain       // with an answer under the 2s that breaks no set
	breaksSet         // in an answer
	spendsTop         // a 2 or a joker
	leadsLong         // for each card after the first
	leadsHigh         // for every third value of the hand that lies below
	leadsPart         // of a set

	// Players differ less in these.
	passesRich  // by how many tops are held, against one
	spendsEarly // a top, by how many plain sets are held, against four
	leadsLowest // of all sets, and whole
	overshoots  // a plain answer that is lower
	tempts      // with as many cards as the shortest rival holds

	isExpected // the policy's own score, in nats: how closely it is followed

	traits
)

// Lean is what a player adds to a move's score for each trait. The zero Lean adds nothing.
type Lean [traits]int16

// measures is how much of each trait a move has, in units of [network.Unit].
type measures [traits]int32

// measure sets the traits of a legal move that scores behind the best by so much. The
// pass comes last, so plain can say whether an earlier move was a plain answer.
func (m *measures) measure(s *sight.Sight, play engine.Play, behind int, plain *bool) {
	const one = network.Unit
	*m = measures{isExpected: int32(-behind)}
	hand := sight.InOrder(s.Hand, s.Trick.Reversed())
	if play.IsPass() {
		m[passes], m[passesPlain], m[passesRich] = one, one*int32(bit(*plain)), one/2*int32(tops(hand)-1)
		return
	}
	v := s.Trick.Strength(play.Value)
	top := v >= engine.Two || play.Wild > 0
	part := !top && !play.IsRun() && s.Hand.Count(play.Value) > int(play.Count)
	if m[tempts] = one * int32(bit(int(play.Count) == s.Shortest)); top {
		m[spendsTop], m[spendsEarly] = one, one*int32(plainSets(hand)-4)/3
	}
	if s.Trick.Top.IsPass() {
		below := values(hand.Below(v).AtLeast(1))
		m[leadsLong], m[leadsHigh] = one*int32(play.Count-1), one*int32(below)/3
		m[leadsPart], m[leadsLowest] = one*int32(bit(part)), one*int32(bit(below == 0 && !part))
		return
	}
	m[breaksSet], m[overshoots] = one*int32(bit(part)), one*int32(bit(*plain))
	*plain = *plain || !top && !part
}

func (l *Lean) of(m *measures) int {
	var sum int32
	for t, amount := range m {
		sum += amount * int32(l[t])
	}
	return int(sum / network.Unit)
}

// apply changes the policy's scores into the player's.
func (l *Lean) apply(s *sight.Sight, legal []engine.Play, scores []int) {
	var m measures
	best, plain := scores[Top(scores)], false
	for i, play := range legal {
		m.measure(s, play, best-scores[i], &plain)
		scores[i] += l.of(&m)
	}
}

// RandomLean is a lean that an ordinary player might have.
func RandomLean(rng *rand.Rand) (l Lean) {
	for t := range isExpected {
		l[t] = int16(rng.NormFloat64() * network.Unit * 3 / 4)
	}
	return l
}
