package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strings"

	"president/engine"
	"president/internal/english"
	"president/internal/narrate"
	"president/internal/review"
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

// writeText tells a round's marked gifts and moves, and each player's accuracy.
func (r *reviewed) writeText(out io.Writer) error {
	round, err := r.record.Replay(len(r.record.Moves))
	if err != nil {
		return err
	}
	rules, steps := r.record.Rules, round.View(engine.NoSeat).Steps
	cast := narrate.Cast{Rules: rules, Names: namesIn(r.record), You: engine.NoSeat}
	tallies := make([]review.Tally, rules.Seats)
	var marks []string
	for i, choice := range r.choices {
		opinion := r.opinions[i]
		if tallies[choice.Seat].Add(opinion.Loss, rules.Seats); !opinion.Marked {
			continue
		}
		mark := narrate.Mark{Seat: choice.Seat, Hand: choice.Hand(), Better: opinion.Best, Loss: opinion.Loss}
		when := "Gift"
		if choice.Gift {
			mark.Gift = choice.Cards
		} else {
			mark.Steps, when = steps[choice.Index:], fmt.Sprint("Move ", choice.Index+1)
		}
		marks = append(marks, fmt.Sprintf("  %s by %s, %s\n", when, cast.Who(choice.Seat), cast.Mark(mark).Spoken))
	}
	_, err = fmt.Fprintf(out, "line %d: %d of %s marked\n%s  Accuracy: %s\n",
		r.number, len(marks), english.Plural(len(r.choices), "choice"), strings.Join(marks, ""), accuracies(cast.Names, tallies))
	return err
}

func accuracies(names []string, tallies []review.Tally) string {
	each := make([]string, len(tallies))
	for seat, tally := range tallies {
		if tally.Choices == 0 {
			each[seat] = names[seat] + " had no choice"
		} else {
			each[seat] = fmt.Sprintf("%s %d%%", names[seat], tally.Accuracy())
		}
	}
	return strings.Join(each, ", ")
}
