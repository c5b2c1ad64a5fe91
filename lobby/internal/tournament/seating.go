package tournament

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// What a seating costs. One repeat meeting outweighs all else, and one more bot for someone
// who has had one outweighs any gaps in points.
const (
	repeatCost = 1 << 46
	botCost    = 1 << 32
)

// effort bounds the search, in pairs of players over all of its fresh starts.
const (
	effort     = 40_000
	mostStarts = 100
)

func tablesFor(players, seats int) int { return (players + seats - 1) / seats }

// seating is one way to seat players, who go by their index.
type seating struct {
	players []Person
	seats   int
	apart   [][]int64 // what it costs for two to share a table
	tables  [][]int
}

// seat puts players at as few tables as hold them, of even sizes, with the most points at the
// first. It swaps pairs for as long as that helps, from several random starts.
func seat(players []Person, seats int, rng *rand.Rand) []Table {
	if len(players) == 0 {
		return nil
	}
	s := newSeating(players, seats)
	var best [][]int
	var least int64
	for start := range min(mostStarts, max(1, effort/(len(players)*len(players)))) {
		s.deal(rng, start == 0)
		for s.improve() {
		}
		if cost := s.cost(); best == nil || cost < least {
			best, least = s.tables, cost
		}
	}
	slices.SortStableFunc(best, func(a, b []int) int { return cmp.Compare(s.mostPoints(b), s.mostPoints(a)) })
	tables := make([]Table, len(best))
	for at, seated := range best {
		for _, i := range seated {
			tables[at].People = append(tables[at].People, players[i].Number)
		}
	}
	return tables
}

func newSeating(players []Person, seats int) *seating {
	s := &seating{players: players, seats: seats, apart: make([][]int64, len(players))}
	for i, p := range players {
		met := map[Number]int64{}
		for _, n := range p.Met {
			met[n]++
		}
		s.apart[i] = make([]int64, len(players))
		for j, other := range players {
			gap := int64(p.Points - other.Points)
			s.apart[i][j] = met[other.Number]*repeatCost + gap*gap
		}
	}
	return s
}

func (s *seating) deal(rng *rand.Rand, byPoints bool) {
	order := rng.Perm(len(s.players))
	if byPoints {
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(s.players[b].Points, s.players[a].Points) })
	}
	s.tables = nil
	for left := tablesFor(len(order), s.seats); left > 0; left-- {
		size := tablesFor(len(order), left)
		s.tables, order = append(s.tables, order[:size]), order[size:]
	}
}

func (s *seating) botsCost(player int, table []int) int64 {
	return int64(s.players[player].Bots*(s.seats-len(table))) * botCost
}

// costAt is what a player costs in one seat of a table.
func (s *seating) costAt(player int, table []int, seat int) int64 {
	cost := s.botsCost(player, table)
	for at, other := range table {
		if at != seat {
			cost += s.apart[player][other]
		}
	}
	return cost
}

func (s *seating) cost() (sum int64) {
	for _, table := range s.tables {
		for seat, player := range table {
			sum += s.costAt(player, table, seat) + s.botsCost(player, table) // so that all is counted twice
		}
	}
	return sum
}

func (s *seating) improve() (improved bool) {
	for at, one := range s.tables {
		for _, other := range s.tables[:at] {
			for i := range one {
				for j := range other {
					if s.costAt(other[j], one, i)+s.costAt(one[i], other, j) < s.costAt(one[i], one, i)+s.costAt(other[j], other, j) {
						one[i], other[j], improved = other[j], one[i], true
					}
				}
			}
		}
	}
	return improved
}

func (s *seating) mostPoints(table []int) (most int) {
	for _, i := range table {
		most = max(most, s.players[i].Points)
	}
	return most
}
