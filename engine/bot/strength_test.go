//go:build long

package bot

import (
	"slices"
	"testing"

	"president/engine"
	"president/engine/rulestest"
)

// meanPlace is how one player fares against a table of another, from 1, in games of ten rounds.
func meanPlace(t *testing.T, line string, games int, one, others player) float64 {
	t.Helper()
	const gameLength = 10
	rules, rng, sum := rulestest.Parse(t, line), seeded(1), 0
	for game := range games {
		seat := engine.Seat(game % rules.Seats)
		for i := range gameLength {
			round := engine.Deal(rules, i > 0, rng)
			playRound(t, round, func(view engine.View) (cards, with engine.Cards) {
				if view.Seat == seat {
					return one(view)
				}
				return others(view)
			})
			place := slices.Index(round.Finish(), seat)
			sum, seat = sum+place+1, rules.SeatOf(engine.Rank(place))
		}
	}
	return float64(sum) / float64(games*gameLength)
}

func TestRegularIsStrongEnough(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		line, against string
		others        player
		most          float64
	}{
		{"proletario", "lowest", lowest, 1.35},
		{"classic", "lowest", lowest, 1.60},
		{"proletario", "casual", Casual.player(seeded(2)), 2.0},
		{"classic", "casual", Casual.player(seeded(2)), 2.1},
		{"college", "casual", Casual.player(seeded(2)), 2.0},
		{"french", "casual", Casual.player(seeded(2)), 2.0},
		{"tycoon", "casual", Casual.player(seeded(2)), 2.0},
		{"daifugo", "casual", Casual.player(seeded(2)), 2.0},
	} {
		if got := meanPlace(t, tc.line, 200, Regular.player(nil), tc.others); got > tc.most {
			t.Errorf("%s against %s: mean place %.2f, want at most %.2f", tc.line, tc.against, got, tc.most)
		}
	}
}

// This catches weights that have gone wrong; the arena gives exact figures.
func TestThePolicyAloneBeatsRegular(t *testing.T) {
	t.Parallel()
	oneOfEachFamily := []string{"classic", "proletario", "schoolyard", "french", "daifugo"}
	for _, line := range oneOfEachFamily {
		if got := meanPlace(t, line, 16, briefExpert(seeded(2), 0), Regular.player(nil)); got > 2.35 {
			t.Errorf("%s: mean place %.2f, want at most 2.35", line, got)
		}
	}
}

func lowest(view engine.View) (cards, with engine.Cards) { return view.Smallest(), nil }
