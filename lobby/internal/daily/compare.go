package daily

import (
	"slices"

	"president/engine"
	"president/table"
)

// Comparison sets one round of a player against another's, or the expert's.
type Comparison struct {
	Own, Other engine.Record
	Seat       engine.Seat

	Parted bool        // they did not play alike
	From   table.Retry // where they parted, or else the deal
	Gift   bool        // they parted at the swap
	Yours  engine.Move // what each did there; no cards are a pass, or a flight let go
	Theirs engine.Move
}

// Places is where the two finished, from 1.
func (c Comparison) Places() (own, other int) {
	return slices.Index(c.Own.Finish, c.Seat) + 1, slices.Index(c.Other.Finish, c.Seat) + 1
}

// Compare sets a finished attempt against another of its day, or with nil against par.
func (a *Attempt) Compare(name string, other *Attempt, otherName string) []Comparison {
	all := make([]Comparison, len(a.Plays))
	for i := range all {
		deal := a.day.Rounds[i]
		c := Comparison{Own: a.Exercise(i, name).Start.Record, Other: deal.Par, Seat: deal.Seat}
		if c.Other.Players = c.Own.Players; other != nil {
			c.Other = other.Exercise(i, otherName).Start.Record
		}
		c.From = table.Retry{Record: c.Own, Seat: c.Seat}
		parting, parted := deal.Parted(c.Own, c.Other)
		switch c.Parted, c.Gift = parted, parting.Gift; {
		case c.Gift:
			c.Yours.Cards, c.Theirs.Cards = giftIn(c.Own, c.Seat), giftIn(c.Other, c.Seat)
		case parted:
			c.From.Swaps, c.From.Moves = len(c.Own.Swaps), parting.Move
			c.Yours, c.Theirs = playedBy(c.Own.Moves[parting.Move], c.Seat), playedBy(c.Other.Moves[parting.Move], c.Seat)
		}
		all[i] = c
	}
	return all
}

func giftIn(rec engine.Record, seat engine.Seat) engine.Cards {
	return rec.Swaps[slices.IndexFunc(rec.Swaps, func(s engine.Swap) bool { return s.From == seat })].Cards
}

func playedBy(move engine.Move, seat engine.Seat) engine.Move {
	if move.Seat != seat {
		return engine.Move{}
	}
	return move
}
