package tournament

import (
	"cmp"
	"slices"

	"president/engine"
)

// Score is what someone has done in a tournament. All but the last three are of the matches
// before the final.
type Score struct {
	Points  int      `json:"points,omitempty"`
	Firsts  int      `json:"firsts,omitempty"`
	Rounds  int      `json:"rounds,omitempty"`
	Away    int      `json:"away,omitempty"` // rounds at their tables that were not their own
	Matches int      `json:"matches,omitempty"`
	Met     []Number `json:"met,omitempty"` // once for each match with them
	Bots    int      `json:"bots,omitempty"`

	Finalist    bool        `json:"finalist,omitempty"`
	FinalPoints int         `json:"finalPoints,omitempty"`
	FinalPlace  engine.Rank `json:"finalPlace,omitempty"` // in its latest round
}

func (s Score) wasSeated() bool { return s.Matches > 0 || s.Finalist }

func (s *Score) add(place engine.Rank, points int) {
	s.Points += points
	if s.Rounds++; place == 0 {
		s.Firsts++
	}
}

func (s *Score) meet(self Number, seated []Number, seats int) {
	s.Met = slices.DeleteFunc(slices.Concat(s.Met, seated), func(n Number) bool { return n == self })
	s.Matches++
	s.Bots += seats - len(seated)
}

// opponentsPoints is the sum of the points of everyone whom each person has met.
func (r *Record) opponentsPoints() map[Number]int {
	points, sums := map[Number]int{}, map[Number]int{}
	for _, p := range r.People {
		points[p.Number] = p.Points
	}
	for _, p := range r.People {
		for _, n := range p.Met {
			sums[p.Number] += points[n]
		}
	}
	return sums
}

// ranked is the standings, best first. A full tie goes to whoever came first.
func (r *Record) ranked() []Person {
	opponents := r.opponentsPoints()
	all := slices.DeleteFunc(slices.Clone(r.People), func(p Person) bool { return !p.wasSeated() && (p.Role != Plays || r.Stage == Over) })
	slices.SortStableFunc(all, func(a, b Person) int {
		return cmp.Or(
			trueFirst(!a.Removed, !b.Removed),
			trueFirst(a.Finalist, b.Finalist), cmp.Compare(b.FinalPoints, a.FinalPoints), cmp.Compare(a.FinalPlace, b.FinalPlace),
			cmp.Compare(b.Points, a.Points), cmp.Compare(opponents[b.Number], opponents[a.Number]), cmp.Compare(b.Firsts, a.Firsts),
		)
	})
	return all
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// Winner is nil before the end, and if nobody finished a round.
func (r *Record) Winner() *Person {
	if r.Stage != Over || !slices.ContainsFunc(r.People, func(p Person) bool { return p.Rounds > 0 || p.FinalPoints > 0 }) {
		return nil
	}
	return &r.ranked()[0]
}
