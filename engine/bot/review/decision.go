// Package review puts a round's decisions to the expert, for the server and for
// president review alike, so that both give a record the same marks.
package review

import (
	"math/rand/v2"
	"slices"

	"president/engine"
	"president/engine/bot"
)

// The server's budget for one decision, and its seed.
const (
	Playouts = 600
	Seed     = 1
)

// Decision is a gift or a move, with what its player knew.
type Decision struct {
	Gift   bool
	Index  int // into the record's swaps for a gift, else into its moves
	Seat   engine.Seat
	Cards  engine.Cards
	With   engine.Cards // that went with a play: the gift, then the discard
	Choice bool         // something else was legal, and neither the clock nor a stand-in chose

	view engine.View
	play engine.Play
}

// Decisions is a record's gifts and then its moves, in order. A tribute is no decision.
func Decisions(rec engine.Record) ([]Decision, error) {
	if _, err := rec.Replay(len(rec.Moves)); err != nil {
		return nil, err
	}
	decisions, err := gifts(rec)
	if err != nil {
		return nil, err
	}
	round, err := rec.Replay(0)
	if err != nil {
		return nil, err
	}
	for i, move := range rec.Moves {
		view := round.View(move.Seat)
		if err := round.Make(move); err != nil {
			return nil, err
		}
		step := round.View(engine.NoSeat).Steps[i]
		parts := len(move.With()) > 0 && len(move.Cards)+len(move.With()) < len(view.Hand)
		decisions = append(decisions, Decision{
			Index: i, Seat: move.Seat, Cards: move.Cards, With: move.With(), view: view, play: step.Play,
			Choice: (len(view.Legal) > 1 || !step.OnTurn || parts) && !slices.Contains(rec.Covered.Moves, i), // nobody has to fly
		})
	}
	return decisions, nil
}

func gifts(rec engine.Record) ([]Decision, error) {
	round, err := rec.BeforeGifts()
	if err != nil {
		return nil, err
	}
	var gifts []Decision
	for i, swap := range rec.Swaps {
		if len(swap.Cards) == 0 || !round.Giving().Has(swap.From) {
			continue
		}
		view := round.View(swap.From)
		gifts = append(gifts, Decision{
			Gift: true, Index: i, Seat: swap.From, Cards: swap.Cards, view: view,
			Choice: len(view.Hand) > view.Give && !slices.Contains(rec.Covered.Gifts, swap.From),
		})
	}
	return gifts, nil
}

// Hand is what its player held.
func (d Decision) Hand() engine.Cards { return d.view.Hand }

// Critique starts to judge the decision. What it finds depends on the seed and the
// budget, and not on what else is judged, or in which order.
func (d Decision) Critique(seed uint64, playouts int) *bot.Critique {
	if d.Gift {
		return bot.NewGiftCritique(d.view, d.Cards, rand.New(rand.NewPCG(seed, ^uint64(d.Seat))), playouts)
	}
	return bot.NewCritique(d.view, d.play, d.With, rand.New(rand.NewPCG(seed, uint64(d.Index))), playouts)
}
