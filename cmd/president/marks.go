package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strings"

	"president/engine"
	"president/internal/review"
	"president/table/narrate/english"
)

// choiceLine is a line of review --json.
type choiceLine struct {
	Line   int          `json:"line"`
	Move   int          `json:"move"`
	Seat   engine.Seat  `json:"seat"`
	Cards  engine.Cards `json:"cards"`
	Best   engine.Cards `json:"best"`
	Loss   float64      `json:"loss"`
	Marked bool         `json:"marked"`
}

func (r *reviewed) writeJSON(out io.Writer) error {
	lines := json.NewEncoder(out)
	for i, choice := range r.choices {
		opinion := r.opinions[i]
		line := choiceLine{r.number, choice.Index + 1, choice.Seat, choice.Cards, opinion.Best.Cards, math.Round(opinion.Loss*100) / 100, opinion.Marked}
		if line.Loss == 0 {
			line.Best = choice.Cards // and not their like in other suits
		}
		if err := lines.Encode(line); err != nil {
			return err
		}
	}
	return nil
}

// text is a round's marked gifts and moves, and each player's accuracy.
func (r *reviewed) text() string {
	names, tallies := namesIn(r.record), make([]review.Tally, r.record.Rules.Seats)
	var marks, accuracies []string
	for i, choice := range r.choices {
		opinion := r.opinions[i]
		tallies[choice.Seat].Add(opinion.Loss)
		if !opinion.Marked {
			continue
		}
		when := fmt.Sprint("move ", choice.Index+1)
		if choice.Gift {
			when = "gift"
		}
		marks = append(marks, fmt.Sprintf("  %s, %s: %s cost %.2f places. Better was %s: %s.\n",
			when, names[choice.Seat], cardsOrPass(choice.Cards), opinion.Loss, cardsOrPass(opinion.Best.Cards), opinion.Best.Reason))
	}
	for seat, tally := range tallies {
		if tally.Choices == 0 {
			accuracies = append(accuracies, names[seat]+" had no choice")
		} else {
			accuracies = append(accuracies, fmt.Sprintf("%s %d%%", names[seat], tally.Accuracy()))
		}
	}
	return fmt.Sprintf("line %d: %d of %s marked\n%s  Accuracy: %s\n",
		r.number, len(marks), english.Plural(len(r.choices), "choice"), strings.Join(marks, ""), strings.Join(accuracies, ", "))
}

func cardsOrPass(cards engine.Cards) string {
	if len(cards) == 0 {
		return "a pass"
	}
	return cards.String()
}
