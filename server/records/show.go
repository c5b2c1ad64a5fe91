// Package records prints the record of a round for the host to read.
package records

import (
	"cmp"
	"fmt"
	"strings"

	"president/engine"
	"president/server/internal/narrate"
	"president/table"
)

// Show writes a round out for reading, a line to each hand, gift and trick.
func Show(record engine.Record) (string, error) {
	round, err := record.Replay(len(record.Moves))
	if err != nil {
		return "", err
	}
	names := namesIn(record)
	cast := narrate.Cast{Printer: narrate.English, Rules: record.Rules, Names: names, You: engine.NoSeat}

	lines := []string{"Rules: " + record.Rules.String()}
	for seat, hand := range record.Hands {
		who := names[seat]
		if len(record.Ranks) > 0 {
			who += " (" + narrate.English.Text(record.Rules.Title(record.Ranks[seat])) + ")"
		}
		lines = append(lines, fmt.Sprintf("%s is dealt %s", who, record.Rules.Sorted(hand)))
	}
	for _, swap := range record.Swaps {
		if len(swap.Cards) > 0 {
			lines = append(lines, fmt.Sprintf("%s gives %s to %s", names[swap.From], swap.Cards, names[swap.To]))
		}
	}
	whole := round.View(engine.NoSeat)
	lines = append(lines, showTricks(cast, whole.Steps)...)
	for _, seat := range whole.Demoted {
		lines = append(lines, cast.Demotion(&whole, seat).Long.String())
	}
	var places []string
	for place, seat := range record.Finish {
		places = append(places, narrate.English.Text(record.Rules.Title(engine.Rank(place)))+" "+names[seat])
	}
	lines = append(lines, "Finish: "+strings.Join(places, ", "))
	return "  " + strings.Join(lines, "\n  ") + "\n", nil
}

// namesIn is a record's players by seat, made safe for a terminal.
func namesIn(record engine.Record) []string {
	names := make([]string, len(record.Players))
	for seat, name := range record.Players {
		names[seat] = cmp.Or(table.Clean(name), fmt.Sprint("seat ", seat))
	}
	return names
}

func showTricks(cast narrate.Cast, steps []engine.Step) []string {
	var tricks, moves []string
	for _, step := range steps {
		if moves = append(moves, cast.Note(step)); step.Taker != engine.NoSeat {
			tricks = append(tricks, fmt.Sprintf("Trick %d, to %s: %s", len(tricks)+1, cast.Who(step.Taker), strings.Join(moves, ", ")))
			moves = nil
		}
	}
	return tricks
}
