package review

import (
	"slices"

	"president/engine"
)

// shelfRoom is how many reviews a connection can return to.
const shelfRoom = 16

// A Shelf remembers the reels that were opened last.
type Shelf struct{ reels []*Reel }

// Resume gives r the place and the verdicts that its round was left with, and keeps it.
func (s *Shelf) Resume(r *Reel) {
	if i := slices.IndexFunc(s.reels, r.sameRound); i >= 0 {
		old := s.reels[i]
		r.at = old.at
		for at, m := range old.moments {
			r.moments[at].verdict = m.verdict
		}
		s.reels = slices.Delete(s.reels, i, i+1)
	}
	r.scoring = false
	s.reels = append(s.reels[max(0, len(s.reels)-shelfRoom+1):], r)
}

// sameRound ignores names, which may have changed since.
func (r *Reel) sameRound(other *Reel) bool {
	sameMove := func(a, b engine.Move) bool { return a.Seat == b.Seat && slices.Equal(a.Cards, b.Cards) }
	return r.opening == other.opening && r.record.Rules.String() == other.record.Rules.String() &&
		slices.EqualFunc(r.record.Hands, other.record.Hands, slices.Equal) &&
		slices.EqualFunc(r.record.Moves, other.record.Moves, sameMove)
}
