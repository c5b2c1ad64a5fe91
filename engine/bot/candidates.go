package bot

import (
	"cmp"
	"slices"

	"president/engine"
	"president/engine/bot/internal/policy"
	"president/engine/bot/internal/sight"
)

// The search takes the moves that the policy thinks within reach of its favourite, and
// the gifts that are best by rule of thumb.
const (
	mostMoves    = 6
	mostGifts    = 8
	mostPartings = 3 // with one play
	reach        = policy.Place * 3 / 10
)

// headStart is how many worlds the first opinion of a candidate counts for, so that a
// short search follows it.
const headStart = 40

// giftWorth turns the rules of thumb's opinion of a gift into the policy's unit.
const giftWorth = policy.Place / 400

// candidate is a move, or in the swap a gift.
type candidate struct {
	play  engine.Play
	cards engine.Cards
	with  engine.Cards // that go with the play
	score int          // its head start, and its prizes in the worlds so far
}

func rank(candidates []candidate) {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
}

// shortlist is the best few candidates, with their head starts.
func shortlist(all []candidate, most int) []candidate {
	rank(all)
	top := all[0].score
	all = slices.DeleteFunc(all[:min(len(all), most)], func(c candidate) bool { return c.score < top-reach })
	for i := range all {
		all[i].score = (all[i].score - top) * headStart
	}
	return all
}

func giftCandidates(view *engine.View, s *sight.Sight) []candidate {
	var all []candidate
	o := sensible.outlook(s)
	for _, values := range gifts(s.Hand, view.Give) {
		cards, w := o.gift(view, values)
		all = append(all, candidate{cards: cards, score: int(w) * giftWorth})
	}
	return shortlist(all, mostGifts)
}

// moveCandidates is what is worth searching, best first. A sure way out needs no
// search, and nor does an endgame that is won.
func (s *Search) moveCandidates() []candidate {
	view := &s.view
	if play, ok := s.sight.WayOut(view.Legal); ok {
		return s.ways(play, 0)[:1]
	}
	var mind policy.Mind
	legal := sight.Choices(view)
	var all []candidate
	for i, score := range mind.Scores(&s.players[view.Seat], &s.sight, legal) {
		all = append(all, s.ways(legal[i], score)...)
	}
	rank(all)
	if i := slices.IndexFunc(all, s.endgame.wins); i >= 0 {
		return all[i : i+1]
	}
	most := mostMoves
	if len(all) > len(legal) {
		most = mostGifts
	}
	return shortlist(slices.CompactFunc(all, s.alike), most)
}

// ways is a play with each of the best few partings, best first. The one that a playout
// would make is among them, since a win by force may count on it.
func (s *Search) ways(play engine.Play, score int) (all []candidate) {
	cards, partings := s.view.Cards(play), sensible.partings(&s.view, &s.sight, play)
	for _, p := range partings[:min(len(partings), mostPartings)] {
		all = append(all, candidate{play, cards, p.cards, score + int(p.worth-partings[0].worth)*giftWorth})
	}
	quick := all[len(all)-1]
	quick.with = s.inHand(s.sight.Spare(nil, play), cards)
	if !slices.ContainsFunc(all, func(c candidate) bool { return s.alike(c, quick) }) {
		all = append(all, quick)
	}
	return all
}

// inHand turns a playout's cards, whose suits and jokers may be made up, into those left after a play.
func (s *Search) inHand(with, played engine.Cards) engine.Cards {
	rules, left := &s.view.Rules, without(s.view.Hand, played)
	for i, c := range with {
		if !slices.Contains(left, c) {
			with[i] = left[slices.IndexFunc(left, func(held engine.Card) bool { return rules.ValueOf(held) == rules.ValueOf(c) })]
		}
		left = without(left, with[i:i+1])
	}
	return with
}

// partAlike reports whether the cards that go with two like plays come to the same.
func (s *Search) partAlike(a, b candidate) bool {
	rules, gift := &s.view.Rules, s.sight.Parting(a.play).Give
	same := func(a, b engine.Cards) bool {
		return rules.HandOf(a) == rules.HandOf(b) && (!sight.UsesSuits(rules) || rules.CardSetOf(a) == rules.CardSetOf(b))
	}
	return len(a.with) == len(b.with) && same(a.with[:gift], b.with[:gift]) && same(a.with[gift:], b.with[gift:])
}

// alike reports whether two candidates differ in nothing that bears on the play to come.
func (s *Search) alike(a, b candidate) bool {
	rules := &s.view.Rules
	switch {
	case !s.partAlike(a, b):
		return false
	case !sight.UsesSuits(rules):
		return rules.HandOf(a.cards) == rules.HandOf(b.cards)
	case s.view.Give > 0:
		return slices.Equal(slices.Sorted(slices.Values(a.cards)), slices.Sorted(slices.Values(b.cards)))
	case rules.Runs == engine.NoRuns && !rules.SuitLock:
		return a.play.Hand() == b.play.Hand() && a.play.CardSet().Has(engine.Three, engine.Spades) == b.play.CardSet().Has(engine.Three, engine.Spades)
	}
	return a.play == b.play
}
