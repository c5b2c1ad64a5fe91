package bot

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"president/engine"
)

// world is one way that the hidden cards could lie.
type world struct {
	hands [engine.MaxSeats]engine.Hand
	hasty engine.SeatSet // who is taken to make the smallest play every time
}

// sampler walks among the worlds that agree with a view, and stays longest in
// those that best explain the rivals' moves (the Metropolis method).
type sampler struct {
	rng      *rand.Rand
	rivals   []rival
	pairs    []engine.Pair // those whose swap is hidden
	free     []freeCard
	hands    [engine.MaxSeats]engine.Hand
	played   [engine.MaxSeats]engine.Hand
	readings []reading // by rival
}

// freeCard is a card that could be in another hand.
type freeCard struct {
	value engine.Value
	rival int
}

// How many exchanges of two cards are tried before the first world, and between worlds.
const (
	warmUp = 150
	stride = 4
)

func newSampler(view *engine.View, rivals []rival, rng *rand.Rand) *sampler {
	s := &sampler{rng: rng, rivals: rivals}
	for _, pair := range view.Rules.Pairs() {
		if view.Ranked && pair.High != view.Seat && pair.Low != view.Seat {
			s.pairs = append(s.pairs, pair)
		}
	}
	s.hands[view.Seat] = view.Rules.HandOf(view.Hand)
	s.deal(view.Unseen())
	for _, r := range rivals {
		s.played[r.seat] = r.played
		s.readings = append(s.readings, r.read(s.hands[r.seat], 0))
	}
	s.next(warmUp)
	return s
}

// deal gives out the unseen cards at random. The rival with the lowest limit is
// served first, so that there is always enough left for the others.
func (s *sampler) deal(unseen engine.Hand) {
	order := make([]int, len(s.rivals))
	for i, r := range s.rivals {
		order[i], s.hands[r.seat] = i, r.known
		unseen -= r.known
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(s.rivals[a].limit, s.rivals[b].limit) })
	for _, i := range order {
		r := &s.rivals[i]
		for range r.cards - r.known.Len() {
			allowed := unseen.Below(r.limit + 1)
			for range s.rng.IntN(allowed.Len()) {
				allowed -= engine.Some(1, allowed.Lowest())
			}
			card := engine.Some(1, allowed.Lowest())
			unseen -= card
			s.hands[r.seat] += card
			s.free = append(s.free, freeCard{card.Lowest(), i})
		}
	}
}

// next walks on by some steps, and returns where it is.
func (s *sampler) next(steps int) world {
	for range steps {
		s.step()
	}
	w := world{hands: s.hands}
	for i, r := range s.readings {
		if s.rng.Float64()*r.chance() < r.hasty {
			w.hasty |= 1 << s.rivals[i].seat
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
	before := s.swapChance() * s.readings[a.rival].chance() * s.readings[b.rival].chance()
	change := engine.Some(1, b.value) - engine.Some(1, a.value)
	s.hands[ra.seat] += change
	s.hands[rb.seat] -= change

	floor := s.rng.Float64() * before / s.swapChance()
	if readA := ra.read(s.hands[ra.seat], floor); readA.chance() > floor {
		floor /= readA.chance()
		if readB := rb.read(s.hands[rb.seat], floor); readB.chance() > floor {
			a.value, b.value = b.value, a.value
			s.readings[a.rival], s.readings[b.rival] = readA, readB
			return
		}
	}
	s.hands[ra.seat] -= change
	s.hands[rb.seat] += change
}

// exchangeable looks briefly for two cards whose exchange would be a change, and allowed.
func (s *sampler) exchangeable() (a, b *freeCard) {
	for range min(3, len(s.free)) {
		a, b = &s.free[s.rng.IntN(len(s.free))], &s.free[s.rng.IntN(len(s.free))]
		if a.rival != b.rival && a.value != b.value && a.value <= s.rivals[b.rival].limit && b.value <= s.rivals[a.rival].limit {
			return a, b
		}
	}
	return nil, nil
}

func (s *sampler) swapChance() float64 {
	chance := 1.0
	for _, p := range s.pairs {
		chance *= swapChance(s.hands[p.High]+s.played[p.High], s.hands[p.Low]+s.played[p.Low], p.Cards)
	}
	return chance
}
