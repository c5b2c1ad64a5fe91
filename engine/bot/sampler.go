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
	pairs    []engine.Pair // those whose swap is hidden
	free     []freeCard
	played   [aside + 1]engine.Hand
	readings []float64 // how likely each rival's moves are
	stride   int

	mind  *policy.Mind
	sight sight.Sight
	plays [engine.MaxPlays]engine.Play
}

// freeCard is a card that could be in another hand.
type freeCard struct {
	card  engine.Card
	value engine.Value
	rival int
}

// How many exchanges of two cards are tried before the first world, and between worlds.
// The fewer moves there are to explain, the cheaper an exchange is and the more are made.
const (
	warmUp      = 100
	leastStride = 3
	strideTurns = 48
)

func newSampler(view *engine.View, rivals []rival, mind *policy.Mind, rng *rand.Rand) *sampler {
	s := &sampler{rules: &view.Rules, rng: rng, rivals: rivals, mind: mind}
	s.stride = max(leastStride, strideTurns/(len(view.Steps)+len(rivals)))
	for _, pair := range view.Pairs() {
		if pair.High != view.Seat && pair.Low != view.Seat {
			s.pairs = append(s.pairs, pair)
		}
	}
	for _, c := range view.Hand {
		s.give(s.rules, view.Seat, c)
	}
	s.deal(view.UnseenCards())
	for _, r := range rivals {
		s.played[r.seat] = r.played
		s.readings = append(s.readings, r.read(s, 0))
	}
	for range warmUp {
		s.step()
	}
	return s
}

// deal gives out the unseen cards at random. The rival with the lowest limit is
// served first, so that there is always enough left for the others.
func (s *sampler) deal(unseen engine.Cards) {
	order := make([]int, len(s.rivals))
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
			s.free = append(s.free, freeCard{c, s.rules.ValueOf(c), i})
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

// step tries an exchange of two cards, and keeps it with a chance that follows
// how much better or worse it explains the round.
func (s *sampler) step() {
	a, b := s.exchangeable()
	if a == nil {
		return
	}
	ra, rb := &s.rivals[a.rival], &s.rivals[b.rival]
	before := s.swapChance() * s.readings[a.rival] * s.readings[b.rival]
	s.trade(a, b)

	floor := s.rng.Float64() * before / s.swapChance()
	if readA := ra.read(s, floor); readA > floor {
		floor /= readA
		if readB := rb.read(s, floor); readB > floor {
			s.readings[a.rival], s.readings[b.rival] = readA, readB
			return
		}
	}
	s.trade(a, b)
}

// trade exchanges two cards between their holders.
func (s *sampler) trade(a, b *freeCard) {
	seatA, seatB := s.rivals[a.rival].seat, s.rivals[b.rival].seat
	s.take(s.rules, seatA, a.card)
	s.take(s.rules, seatB, b.card)
	s.give(s.rules, seatA, b.card)
	s.give(s.rules, seatB, a.card)
	a.card, a.value, b.card, b.value = b.card, b.value, a.card, a.value
}

// exchangeable looks briefly for two cards whose exchange would be a change, and allowed.
func (s *sampler) exchangeable() (a, b *freeCard) {
	for range min(3, len(s.free)) {
		a, b = &s.free[s.rng.IntN(len(s.free))], &s.free[s.rng.IntN(len(s.free))]
		if a.rival != b.rival && (a.value != b.value || sight.UsesSuits(s.rules)) &&
			s.rivals[b.rival].mayHold(a.card, a.value) && s.rivals[a.rival].mayHold(b.card, b.value) {
			return a, b
		}
	}
	return nil, nil
}

func (s *sampler) swapChance() float64 {
	chance := 1.0
	for _, p := range s.pairs {
		chance *= swapChance(s.hands[p.High]+s.played[p.High], s.hands[p.Low]+s.played[p.Low], p.Cards, s.rules.GiveLowest)
	}
	return chance
}
