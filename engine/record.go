package engine

import "slices"

// RecordVersion is the format that this package writes and reads.
const RecordVersion = 1

// Record is a round with nothing hidden, as docs/protocol.md describes it.
type Record struct {
	Version int      `json:"v"`
	Rules   Rules    `json:"rules"`
	Players []string `json:"players"`
	Ranks   Ranks    `json:"ranks,omitempty"`
	Hands   []Cards  `json:"hands"`
	Swaps   []Swap   `json:"swaps"`
	Moves   []Move   `json:"moves"`
	Finish  []Seat   `json:"finish"`
	Covered Covered  `json:"covered,omitzero"` // a table fills it in
}

// Record is the round so far, with these names by seat.
func (r *Round) Record(players []string) Record {
	rec := Record{
		Version: RecordVersion,
		Rules:   r.rules,
		Players: slices.Clone(players),
		Ranks:   r.ranks,
		Hands:   slices.Clone(r.dealt),
		Swaps:   append([]Swap{}, r.swaps...),
		Moves:   make([]Move, len(r.steps)),
		Finish:  r.Finish(),
	}
	for i, step := range r.steps {
		rec.Moves[i] = step.Move
	}
	return rec
}

// Pairs is who swaps with whom.
func (rec Record) Pairs() []Pair { return rec.Rules.Pairs(rec.Ranks) }
