package records

import (
	"fmt"
	"io"
	"strings"

	"president/engine"
	"president/engine/bot"
	"president/engine/bot/review"
	"president/server/internal/narrate"
)

// WriteMarks tells a round's marked gifts and moves, and each player's accuracy.
func WriteMarks(out io.Writer, line int, record engine.Record, choices []review.Decision, opinions []bot.Opinion) error {
	round, err := record.Replay(len(record.Moves))
	if err != nil {
		return err
	}
	rules, steps := record.Rules, round.View(engine.NoSeat).Steps
	cast := narrate.Cast{Printer: narrate.English, Rules: rules, Names: namesIn(record), You: engine.NoSeat}
	tallies := make([]review.Tally, rules.Seats)
	var marks []string
	for i, choice := range choices {
		opinion := opinions[i]
		if tallies[choice.Seat].Add(opinion.Loss, opinion.Stake); !opinion.Marked {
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
	counted := fmt.Sprint(len(choices), " choices")
	if len(choices) == 1 {
		counted = "1 choice"
	}
	_, err = fmt.Fprintf(out, "line %d: %d of %s marked\n%s  Accuracy: %s\n",
		line, len(marks), counted, strings.Join(marks, ""), accuracies(cast.Names, tallies))
	return err
}

func accuracies(names []string, tallies []review.Tally) string {
	each := make([]string, len(tallies))
	for seat, tally := range tallies {
		if percent, ok := tally.Accuracy(); ok {
			each[seat] = fmt.Sprintf("%s %d%%", names[seat], percent)
		} else {
			each[seat] = names[seat] + " had nothing at stake"
		}
	}
	return strings.Join(each, ", ")
}
