package course

import (
	"context"
	"slices"

	"president/engine"
	"president/engine/bot"
)

// Opponents is the level of a course's bots. It draws no lots, searches nothing and
// reckons in whole numbers, so its view alone decides what it does.
const Opponents = bot.Regular

// Answer is an opponent's gift or move, for a view that has one to make, and the cards that go
// with it. No cards are a pass, or out of turn a flight declined. It takes microseconds.
func Answer(view engine.View) (cards, with engine.Cards) {
	if view.Give > 0 {
		view = lastToGive(view)
	}
	return Opponents.Decide(view, nil)
}

// lastToGive is a giver's view once all other pairs have swapped, so that a gift does not
// depend on who was quicker.
func lastToGive(view engine.View) engine.View {
	view.Counts = slices.Clone(view.Counts)
	for _, pair := range view.Pairs() {
		if pair.High != view.Seat && view.Giving.Has(pair.High) && !view.Rules.BlindSwap {
			view.Counts[pair.High] -= pair.Cards
			view.Counts[pair.Low] += pair.Cards
		}
	}
	view.Giving = 1 << view.Seat
	return view
}

// player chooses as [Answer] does.
type player func(engine.View) (cards, with engine.Cards)

// smallest plays as the clock does.
func smallest(view engine.View) (cards, with engine.Cards) { return view.Smallest(), nil }

// playedBy is the round with this player's play in place of par's.
func (r Round) playedBy(ctx context.Context, p player) (Round, error) {
	round, err := r.Start(r.Par.Players).Restore()
	if err != nil {
		return r, err
	}
	choose := func(view engine.View) (cards, with engine.Cards) {
		if view.Seat == r.Seat {
			return p(view)
		}
		return Answer(view)
	}
	for _, pair := range r.Par.Pairs() {
		if !round.Giving().Has(pair.High) {
			continue
		}
		gift, _ := choose(round.View(pair.High))
		if err := round.Give(pair.High, gift); err != nil {
			return r, err
		}
	}
	for !round.Over() && ctx.Err() == nil {
		if err := round.Make(nextMove(round, choose)); err != nil {
			return r, err
		}
	}
	r.Par = round.Record(r.Par.Players)
	return r, context.Cause(ctx)
}

// nextMove offers the flights before the turn.
func nextMove(round *engine.Round, choose player) (move engine.Move) {
	for _, seat := range append(round.Flyers(), round.Turn()) {
		view := round.View(seat)
		if move = view.Move(choose(view)); len(move.Cards) > 0 {
			break
		}
	}
	return move
}
