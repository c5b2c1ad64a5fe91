package engine

import (
	"fmt"
	"slices"
)

// Snapshot is a round at any moment, in a form that can be stored as JSON.
type Snapshot struct {
	Record Record `json:"record"`
	Opener Seat   `json:"opener"` // the record tells only once the first move is made
}

// Snapshot is the round so far, with these names by seat.
func (r *Round) Snapshot(players []string) Snapshot { return Snapshot{r.Record(players), r.opener} }

// Restore is the round that a snapshot was taken of.
func (s Snapshot) Restore() (*Round, error) {
	rec := s.Record
	if err := rec.checkDeal(); err != nil {
		return nil, err
	}
	if !slices.Contains(rec.Rules.openers(rec.Ranks, rec.Hands), s.Opener) {
		return nil, fmt.Errorf("seat %d cannot open the round", s.Opener)
	}
	round := newRound(rec.Rules, rec.Ranks, rec.Hands, s.Opener)
	if rec.Rules.GiveLowest && len(rec.Swaps) > 0 { // in the suits that the record has
		if err := round.replaySwaps(rec.Swaps); err != nil {
			return nil, err
		}
	}
	round.demandTributes()
	for _, swap := range rec.Swaps {
		if round.Giving().Has(swap.From) {
			if err := round.Give(swap.From, swap.Cards); err != nil {
				return nil, err
			}
		}
	}
	return round, round.replayMoves(rec.Moves)
}
