package bot

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"president/engine"
	"president/engine/bot/internal/policy"
	"president/engine/bot/internal/sight"
)

// sampler walks among the worlds that agree with a view, and stays longest in
// those that best explain the rivals' moves (the Metropolis method).
type sampler struct {
	world
	rules    *engine.Rules
	rng      *rand.Rand
	rivals   []rival
	stride   int
	pairs    []engine.Pair // those whose swap is hidden
	free     [][]freeCard  // by rival
	holders  []int         // the rival of each free card
	played   [aside + 1]engine.Hand
	readings []odds // how likely each rival's moves are

	mind  *policy.Mind
	sight sight.Sight
	plays [engine.MaxPlays]engine.Play
}

// freeCard is a card that could be in another hand.
type freeCard struct {
	card  engine.Card
	value engine.Value
}

// A step of the walk tries some exchanges of cards between two rivals.
const (
	warmUp    = 4   // steps for each rival, and strides, before the first world
	exchanges = 20  // at most
	trust     = 0.5 // in a hunch; with more, a wrong one keeps away the hands that would mend it
)

// stride is how many steps lie between two worlds. The more moves there are to explain, the
// more steps are refused, and the shorter the playouts that they are taken for.
func stride(view *engine.View) int {
	seats := view.Rules.Seats
	return max((seats+2)/4, 1+len(view.Steps)/(2*seats))
}

func newSampler(view *engine.View, rivals []rival, mind *policy.Mind, rng *rand.Rand) *sampler {
	s := &sampler{rules: &view.Rules, rng: rng, rivals: rivals, stride: stride(view), mind: mind}
	for _, pair := range view.Pairs() {
		if pair.High != view.Seat && pair.Low != view.Seat {
			s.pairs = append(s.pairs, pair)
		}
	}
	for _, c := range view.Hand {
		s.give(s.rules, view.Seat, c)
	}
	s.deal(view.UnseenCards())
	for i := range rivals {
		r := &rivals[i]
		s.played[r.seat] = r.played
		s.readings = append(s.readings, oddsOf(r.read(s)))
	}
	for range warmUp * (len(rivals) + s.stride) {
		s.step()
	}
	return s
}

// deal gives out the unseen cards at random. The rival with the lowest limit is
// served first, so that there is always enough left for the others.
func (s *sampler) deal(unseen engine.Cards) {
	order := make([]int, len(s.rivals))
	s.free = make([][]freeCard, len(s.rivals))
	for i, r := range s.rivals {
		order[i] = i
		for _, c := range r.known {
			s.give(s.rules, r.seat, c)
		}
		unseen = without(unseen, r.known)
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(s.rivals[a].limit, s.rivals[b].limit) })
	s.rng.Shuffle(len(unseen), func(i, j int) { unseen[i], unseen[j] = unseen[j], unseen[i] })
	for _, i := range order {
		r := &s.rivals[i]
		for range r.cards - len(r.known) {
			at := slices.IndexFunc(unseen, func(c engine.Card) bool { return r.mayHold(c, s.rules.ValueOf(c)) })
			c := unseen[at]
			unseen = slices.Delete(unseen, at, at+1)
			s.give(s.rules, r.seat, c)
			s.free[i], s.holders = append(s.free[i], freeCard{c, s.rules.ValueOf(c)}), append(s.holders, i)
		}
		s.rng.Shuffle(len(unseen), func(i, j int) { unseen[i], unseen[j] = unseen[j], unseen[i] }) // what it passed over lies first
	}
}

// next walks on, and returns where it is.
func (s *sampler) next() world {
	for range s.stride {
		s.step()
	}
	w := s.world
	for i := range s.rivals {
		if r := &s.rivals[i]; r.idle {
			w.hands[r.seat], w.cards[r.seat] = 0, engine.CardSet{}
		}
	}
	return w
}

// step mixes two rivals' hands by hunch. Then it reads their moves, and keeps the new hands
// with a chance that makes up for how wrong the hunches were. So a poor hunch slows the
// walk, and does not lead it astray.
func (s *sampler) step() {
	a, b, found := s.twoRivals()
	if !found {
		return
	}
	ra, rb := &s.rivals[a], &s.rivals[b]
	wasA, wasB := s.hands[ra.seat], s.hands[rb.seat]
	var room [exchanges]exchange
	made, guessA, guessB := s.mix(a, b, room[:0])
	if len(made) == 0 {
		return
	}

	readA, readB := oddsOf(ra.read(s)), oddsOf(rb.read(s))
	gainA, gainB := readA-s.readings[a], readB-s.readings[b]
	ra.hunch.learn(wasA, s.hands[ra.seat], gainA-guessA)
	rb.hunch.learn(wasB, s.hands[rb.seat], gainB-guessB)
	if gainA+gainB-odds(trust*(guessA+guessB)) > oddsOf(s.rng.Float64()) {
		s.readings[a], s.readings[b] = readA, readB
		return
	}
	for _, e := range slices.Backward(made) {
		s.trade(ra.seat, rb.seat, e)
	}
}

// twoRivals draws the holders of two free cards, unless one rival has them all.
func (s *sampler) twoRivals() (a, b int, found bool) {
	if len(s.holders) == 0 {
		return 0, 0, false
	}
	a = s.holders[s.rng.IntN(len(s.holders))]
	others := len(s.holders) - len(s.free[a])
	if others == 0 {
		return 0, 0, false
	}
	at := s.rng.IntN(others)
	if at >= slices.Index(s.holders, a) { // a rival's cards lie together
		at += len(s.free[a])
	}
	return a, s.holders[at], true
}

// An exchange is a free card of each of two rivals.
type exchange struct{ a, b *freeCard }

// mix is a short walk of its own, which goes by hunches in place of readings. It appends the
// exchanges that it makes, and returns what each rival's hunch expects of them.
func (s *sampler) mix(a, b int, made []exchange) (_ []exchange, guessA, guessB odds) {
	ra, rb, freeA, freeB := &s.rivals[a], &s.rivals[b], s.free[a], s.free[b]
	var pairs []engine.Pair
	if slices.ContainsFunc(s.pairs, func(p engine.Pair) bool {
		return p.High == ra.seat || p.Low == ra.seat || p.High == rb.seat || p.Low == rb.seat
	}) {
		pairs = s.pairs
	}
	swaps, suits := s.swapOdds(pairs), sight.UsesSuits(s.rules)
	// An odd number must be possible, or two cards would only go there and back.
	for range min(exchanges, 2*(len(freeA)+len(freeB))) - s.rng.IntN(2) {
		lots := s.rng.Uint64() // for both cards, and for whether to go ahead
		e := exchange{&freeA[int(uint16(lots))*len(freeA)>>16], &freeB[int(uint16(lots>>16))*len(freeB)>>16]}
		if e.a.value == e.b.value && !suits || !rb.mayHold(e.a.card, e.a.value) || !ra.mayHold(e.b.card, e.b.value) {
			continue
		}
		handA, handB, moved := s.hands[ra.seat], s.hands[rb.seat], engine.Some(1, e.b.value)-engine.Some(1, e.a.value)
		forA, forB := ra.hunch.exchange(handA, e.a.value, e.b.value), rb.hunch.exchange(handB, e.b.value, e.a.value)
		s.hands[ra.seat], s.hands[rb.seat] = handA+moved, handB-moved
		swapsThen := s.swapOdds(pairs)
		s.hands[ra.seat], s.hands[rb.seat] = handA, handB
		if odds(trust*(forA+forB))+swapsThen-swaps > oddsOf(float64(lots>>32)/(1<<32)) {
			s.trade(ra.seat, rb.seat, e)
			made, guessA, guessB, swaps = append(made, e), guessA+forA, guessB+forB, swapsThen
		}
	}
	return made, guessA, guessB
}

// trade makes an exchange, or undoes it.
func (s *sampler) trade(a, b engine.Seat, e exchange) {
	moved := engine.Some(1, e.b.value) - engine.Some(1, e.a.value)
	fromA, fromB := engine.CardSet{}.With(e.a.value, e.a.card.Suit()), engine.CardSet{}.With(e.b.value, e.b.card.Suit())
	s.hands[a], s.cards[a] = s.hands[a]+moved, s.cards[a].Without(fromA).Plus(fromB)
	s.hands[b], s.cards[b] = s.hands[b]-moved, s.cards[b].Without(fromB).Plus(fromA)
	*e.a, *e.b = *e.b, *e.a
}

// swapOdds is how well the hands agree with some pairs' swaps.
func (s *sampler) swapOdds(pairs []engine.Pair) (sum odds) {
	for _, p := range pairs {
		sum += oddsOf(swapChance(s.hands[p.High]+s.played[p.High], s.hands[p.Low]+s.played[p.Low], p.Cards, s.rules.GiveLowest))
	}
	return sum
}
