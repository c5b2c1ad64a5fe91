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
	mostMoves = 6
	mostGifts = 8
	reach     = policy.Place * 3 / 10
)

// headStart is how many worlds the first opinion of a candidate counts for, so that a
// short search follows it.
const headStart = 100

// giftWorth turns the rules of thumb's opinion of a gift into the policy's unit.
const giftWorth = policy.Place / 400

// candidate is a move, or in the swap a gift.
type candidate struct {
	play  engine.Play
	cards engine.Cards
	score int // its head start, and its prizes in the worlds so far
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
		return []candidate{{play: play, cards: view.Cards(play)}}
	}
	var mind policy.Mind
	legal := sight.Choices(view)
	all := make([]candidate, len(legal))
	for i, score := range mind.Scores(&s.players[view.Seat], &s.sight, legal) {
		all[i] = candidate{legal[i], view.Cards(legal[i]), score}
	}
	rank(all)
	if i := slices.IndexFunc(all, func(c candidate) bool { return s.endgame.wins(c.play) }); i >= 0 {
		return all[i : i+1]
	}
	return shortlist(slices.CompactFunc(all, s.alike), mostMoves)
}

// alike reports whether two candidates differ in nothing that bears on the play to come.
func (s *Search) alike(a, b candidate) bool {
	rules := &s.view.Rules
	switch {
	case !sight.UsesSuits(rules):
		return rules.HandOf(a.cards) == rules.HandOf(b.cards)
	case s.view.Give > 0:
		return slices.Equal(slices.Sorted(slices.Values(a.cards)), slices.Sorted(slices.Values(b.cards)))
	case rules.Runs == engine.NoRuns && !rules.SuitLock:
		return a.play.Hand() == b.play.Hand() && a.play.CardSet().Has(engine.Three, engine.Spades) == b.play.CardSet().Has(engine.Three, engine.Spades)
	}
	return a.play == b.play
}
