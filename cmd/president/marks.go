package main

import (
	"encoding/json"
	"io"
	"math"

	"president/engine"
)

// choiceLine is a line of review --json.
type choiceLine struct {
	Line     int          `json:"line"`
	Move     int          `json:"move"`
	Seat     engine.Seat  `json:"seat"`
	Cards    engine.Cards `json:"cards"`
	With     engine.Cards `json:"with,omitempty"`
	Best     engine.Cards `json:"best"`
	BestWith engine.Cards `json:"best_with,omitempty"`
	Loss     float64      `json:"loss"`
	Marked   bool         `json:"marked"`
}

func (r *reviewed) writeJSON(out io.Writer) error {
	lines := json.NewEncoder(out)
	for i, choice := range r.choices {
		opinion := r.opinions[i]
		line := choiceLine{r.number, choice.Index + 1, choice.Seat, choice.Cards, choice.With, opinion.Best.Cards, opinion.Best.With, math.Round(opinion.Loss*100) / 100, opinion.Marked}
		if line.Loss == 0 {
			line.Best, line.BestWith = choice.Cards, choice.With // and not their like in other suits
		}
		if err := lines.Encode(line); err != nil {
			return err
		}
	}
	return nil
}
