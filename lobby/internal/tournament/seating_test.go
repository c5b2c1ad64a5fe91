package tournament

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"president/engine"
)

func field(size int) []Person {
	players := make([]Person, size)
	for i := range players {
		players[i].Number = Number(i)
	}
	return players
}

// playMatch seats a field and gives it points. It counts each repeat meeting twice.
func playMatch(players []Person, seats int, rng *rand.Rand) (repeats int) {
	for _, at := range seat(players, seats, rng) {
		for _, n := range at.People {
			for _, met := range players[n].Met {
				if slices.Contains(at.People, met) {
					repeats++
				}
			}
			players[n].meet(n, at.People, seats)
			players[n].Points += rng.IntN(3 * seats)
		}
	}
	return repeats
}

func TestEveryoneSitsOnceAtFewAndEvenTables(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for seats := 3; seats <= engine.MaxSeats; seats++ {
		for _, size := range []int{1, 2, 5, 13, 14, 25, 61, MaxPlayers} {
			var sizes []int
			var seated []Number
			for _, at := range seat(field(size), seats, rng) {
				sizes, seated = append(sizes, len(at.People)), append(seated, at.People...)
			}
			slices.Sort(seated)
			if len(seated) != size || len(slices.Compact(seated)) != size || (len(sizes)-1)*seats >= size ||
				slices.Max(sizes) > seats || slices.Max(sizes)-slices.Min(sizes) > 1 {
				t.Errorf("%d players at tables of %d sit as %v", size, seats, sizes)
			}
		}
	}
}

func TestTheFirstSeatingIsRandom(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(10) {
		seen[fmt.Sprint(slices.Sorted(slices.Values(seat(field(40), 4, rand.New(rand.NewPCG(seed, 0)))[0].People)))] = true
	}
	if len(seen) != 10 {
		t.Errorf("ten seeds gave the first tables %v", seen)
	}
}

func TestRepeatMeetingsAreAsFewAsCanBe(t *testing.T) {
	// Two tables of four can do no better than to trade two players, which leaves four pairs.
	for _, c := range []struct{ size, seats, matches, pairs int }{{8, 4, 2, 4}, {9, 3, 4, 0}, {14, 4, 3, 0}, {16, 4, 3, 0}, {40, 4, 5, 0}, {200, 5, 8, 0}} {
		for seed := range uint64(5) {
			players, rng, repeats := field(c.size), rand.New(rand.NewPCG(seed, 0)), 0
			for range c.matches {
				repeats += playMatch(players, c.seats, rng)
			}
			if repeats/2 != c.pairs {
				t.Errorf("%+v, seed %d: %d pairs met again", c, seed, repeats/2)
			}
		}
	}
}

func TestStrangersSitByPoints(t *testing.T) {
	players := field(24)
	for i := range players {
		players[i].Points = i * 7 % 24
	}
	for at, seated := range seat(players, 4, rand.New(rand.NewPCG(1, 0))) {
		for _, n := range seated.People {
			if points := players[n].Points; (23-points)/4 != at {
				t.Errorf("%d points sit at table %d", points, at+1)
			}
		}
	}
}

func TestBotsAreSharedOut(t *testing.T) {
	players, rng := field(41), rand.New(rand.NewPCG(1, 0)) // nine have a bot in each match
	for range 4 {
		playMatch(players, 4, rng)
	}
	for _, p := range players {
		if p.Bots > 1 {
			t.Errorf("player %d has had %d bots", p.Number, p.Bots)
		}
	}
}

func BenchmarkSeating(b *testing.B) {
	for _, seats := range []int{4, engine.MaxSeats} {
		b.Run(fmt.Sprint(seats, " seats"), func(b *testing.B) {
			players, rng := field(MaxPlayers), rand.New(rand.NewPCG(1, 0))
			for range MaxMatches - 1 {
				playMatch(players, seats, rng)
			}
			for b.Loop() {
				seat(players, seats, rng)
			}
		})
	}
}
