package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"president/engine"
	"president/table"
)

// show writes a round out for reading, a line to each hand, gift and trick.
func show(record engine.Record) (string, error) {
	round, err := record.Replay(len(record.Moves))
	if err != nil {
		return "", err
	}
	names := make([]string, len(record.Players))
	for seat, name := range record.Players {
		names[seat] = cmp.Or(table.Clean(name), fmt.Sprint("seat ", seat))
	}

	lines := []string{"Rules: " + record.Rules.String()}
	for seat, hand := range record.Hands {
		who := names[seat]
		if len(record.Ranks) > 0 {
			who += " (" + record.Rules.Title(record.Ranks[seat]) + ")"
		}
		lines = append(lines, fmt.Sprintf("%s is dealt %s", who, engine.Cards(slices.Sorted(slices.Values(hand)))))
	}
	for _, swap := range record.Swaps {
		if len(swap.Cards) > 0 {
			lines = append(lines, fmt.Sprintf("%s gives %s to %s", names[swap.From], swap.Cards, names[swap.To]))
		}
	}
	lines = append(lines, showTricks(round.View(engine.NoSeat).Steps, names)...)

	var places []string
	for place, seat := range record.Finish {
		places = append(places, record.Rules.Title(engine.Rank(place))+" "+names[seat])
	}
	lines = append(lines, "Finish: "+strings.Join(places, ", "))
	return "  " + strings.Join(lines, "\n  ") + "\n", nil
}

func showTricks(steps []engine.Step, names []string) []string {
	var tricks, moves []string
	for _, step := range steps {
		move := names[step.Seat] + " " + cmp.Or(step.Cards.String(), "passes")
		if step.Flew {
			move += " (flies)"
		}
		if step.Skipped != engine.NoSeat {
			move += " (skips " + names[step.Skipped] + ")"
		}
		if step.Place != engine.NoRank {
			move += " (out)"
		}
		if moves = append(moves, move); step.Taker != engine.NoSeat {
			tricks = append(tricks, fmt.Sprintf("Trick %d, to %s: %s", len(tricks)+1, names[step.Taker], strings.Join(moves, ", ")))
			moves = nil
		}
	}
	return tricks
}
