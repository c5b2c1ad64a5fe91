// Package sparring has rule-of-thumb players to train and measure the bots against.
//
// Each is about as good as the regular bot, and reasons in a way of its own. They
// keep nothing between moves, see only an [engine.View], and use whole numbers, so
// one seed gives one game on every machine.
//
// Tune against hoarder, keeper, noisy and [Varied]. The others are held out for
// final figures, and mean something only while nothing is fitted to them.
package sparring

import (
	"math/rand/v2"
	"slices"

	"president/engine"
)

// Player chooses the gift or move for a view that has one to make. No cards are a
// pass, or out of turn a flight declined.
type Player func(engine.View, *rand.Rand) engine.Cards

type entry struct {
	name   string
	player Player
}

var roster = []entry{
	{"hoarder", playerOf(hoarder)},
	{"keeper", playerOf(keeper)},
	{"noisy", noisy(8)},
	{"passer", playerOf(passer)},
	{"long", playerOf(long)},
	{"planner", playerOf(planner)},
}

// Named is the player with one of [Names].
func Named(name string) (Player, bool) {
	i := slices.IndexFunc(roster, func(e entry) bool { return e.name == name })
	if i < 0 {
		return nil, false
	}
	return roster[i].player, true
}

// Names lists the players, those to tune against first.
func Names() []string {
	names := make([]string, len(roster))
	for i, e := range roster {
		names[i] = e.name
	}
	return names
}

// Varied draws a sound player from the designs that are there to tune against.
func Varied(rng *rand.Rand) Player {
	between := func(low, high int) int { return low + rng.IntN(high-low+1) }
	switch rng.IntN(5) {
	case 0, 1:
		return playerOf(ladder{
			release:   between(0, 6),
			alarm:     between(10, 90),
			splitFrom: between(int(engine.Seven), int(engine.Two)),
			splitAt:   between(0, 6),
			reach:     between(5, 13),
		})
	case 2, 3:
		return playerOf(tariff{
			perCard:  between(0, 20),
			split:    between(40, 250),
			prize:    between(40, 90),
			wild:     between(30, 100),
			budget:   between(190, 260),
			thrift:   between(8, 18),
			alarm:    between(10, 90),
			lastWord: between(0, 120),
			closing:  between(80, 220),
			pairBond: between(3, 15),
			shed:     between(0, 30),
		})
	}
	return noisy(between(4, 20))
}
