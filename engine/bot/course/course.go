// Package course makes the cards of a daily deal: four rounds in which choices matter,
// each with the expert's play as its par. It has no clock and no I/O.
//
// A table gives everyone the same round if it begins at [Round.Start], takes every bot's
// gift, move and flight from [Answer], and lets nobody move on turn until each bot that
// can fly has been asked, in the order of [engine.Round.Flyers].
package course

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"president/engine"
	"president/engine/bot"
)

// Rounds is how many rounds a course has.
const Rounds = 4

const (
	parPlayouts = 400  // the expert's budget for one decision
	mostDeals   = 5000 // that are tried for one round
)

// Round is one deal of a course. Its JSON is stored.
type Round struct {
	Par    engine.Record `json:"par"`  // as the expert played it in the player's seat; nobody has a name
	Seat   engine.Seat   `json:"seat"` // the player's
	Opener engine.Seat   `json:"opener"`
}

// Place is par: where the expert finished.
func (r Round) Place() engine.Rank { return engine.Rank(slices.Index(r.Par.Finish, r.Seat)) }

// Start is the round as it was dealt, before any gift, with these names by seat.
func (r Round) Start(players []string) engine.Snapshot {
	deal := r.Par
	deal.Players, deal.Swaps, deal.Moves, deal.Finish = players, nil, nil, nil
	return engine.Snapshot{Record: deal, Opener: r.Opener}
}

// Make is the course of a seed, which its cards do not give away. The player's rank goes
// from the top in the first round to the bottom in the last. In every round, always
// making the smallest move finishes behind par. Make stops early if ctx ends.
func Make(ctx context.Context, rules engine.Rules, seed [32]byte) (course [Rounds]Round, err error) {
	rng := rand.New(rand.NewChaCha8(seed))
	for i := range course {
		rank := engine.Rank((i*int(rules.LastRank()) + 1) / (Rounds - 1)) // to the nearest
		if course[i], err = findRound(ctx, rules, rules.SeatOf(rank), rng); err != nil {
			return [Rounds]Round{}, err
		}
	}
	return course, nil
}

// findRound deals until the expert beats the smallest moves. Its search is slow, so it
// gets only the deals on which its policy alone beats them.
func findRound(ctx context.Context, rules engine.Rules, seat engine.Seat, rng *rand.Rand) (Round, error) {
	expert := func(playouts int) player {
		return func(view engine.View) (cards, with engine.Cards) {
			advice := bot.Advise(view, rng, playouts)
			return advice.Cards, advice.With
		}
	}
deals:
	for range mostDeals {
		start := engine.Deal(rules, true, rng).Snapshot(make([]string, rules.Seats))
		round := Round{Par: start.Record, Seat: seat, Opener: start.Opener}
		idle, err := round.playedBy(ctx, smallest)
		if err != nil {
			return Round{}, err
		}
		for _, playouts := range []int{0, parPlayouts} {
			if round, err = round.playedBy(ctx, expert(playouts)); err != nil {
				return Round{}, err
			}
			if round.Place() >= idle.Place() {
				continue deals
			}
		}
		return round, nil
	}
	return Round{}, fmt.Errorf("under the rules %q, choices matter in none of %d deals", rules, mostDeals)
}
