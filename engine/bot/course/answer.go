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

// Answer is an opponent's gift or move, for a view that has one to make. No cards are a
// pass, or out of turn a flight declined. It takes microseconds.
func Answer(view engine.View) engine.Cards {
	if view.Give > 0 {
		view = lastToGive(view)
	}
	return Opponents.Choose(view, nil)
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
type player func(engine.View) engine.Cards

// playedBy is the round with this player's play in place of par's.
func (r Round) playedBy(ctx context.Context, p player) (Round, error) {
	round, err := r.Start(r.Par.Players).Restore()
	if err != nil {
		return r, err
	}
	choose := func(seat engine.Seat) engine.Cards {
		if seat == r.Seat {
			return p(round.View(seat))
		}
		return Answer(round.View(seat))
	}
	for _, pair := range r.Par.Pairs() {
		if !round.Giving().Has(pair.High) {
			continue
		}
		if err := round.Give(pair.High, choose(pair.High)); err != nil {
			return r, err
		}
	}
	for !round.Over() && ctx.Err() == nil {
		if err := round.Play(nextMove(round, choose)); err != nil {
			return r, err
		}
	}
	r.Par = round.Record(r.Par.Players)
	return r, context.Cause(ctx)
}

// nextMove offers the flights before the turn.
func nextMove(round *engine.Round, choose func(engine.Seat) engine.Cards) (engine.Seat, engine.Cards) {
	for _, seat := range round.Flyers() {
		if cards := choose(seat); len(cards) > 0 {
			return seat, cards
		}
	}
	return round.Turn(), choose(round.Turn())
}
