package board

import (
	"fmt"
	"strconv"

	"president/engine"
	"president/server/internal/screen/canvas"
)

// The room that the card counter needs, with both jokers.
const counterWidth, counterHeight = 37, 2

// counter draws how many of each value the other seats hold between them.
func (b board) counter(r canvas.Rect) {
	values, counts := canvas.Muted.Text("  card"), canvas.Muted.Text("unseen")
	deck, unseen := b.Rules.HandOf(b.Rules.Deck()), b.Round.Unseen()
	for value := range engine.ColourJoker + 1 {
		if deck.Count(value) == 0 {
			continue
		}
		name, count := b.symbol(value), strconv.Itoa(unseen.Count(value))
		nameStyle, countStyle := canvas.Strong, canvas.Info
		if unseen.Count(value) == 0 {
			count, nameStyle, countStyle = "·", canvas.Muted, canvas.Muted
		}
		values = values.Add(nameStyle, " "+name)
		counts = counts.Add(countStyle, fmt.Sprintf(" %*s", canvas.Width(name), count))
	}
	b.c.Centre(r.Row(0), values)
	b.c.Centre(r.Row(1), counts)
}

// symbol is a value as its cards show it. Jokers that are equal share the star.
func (b board) symbol(value engine.Value) string {
	switch {
	case value < engine.Joker:
		return value.String()
	case value == engine.Joker && b.Rules.Jokers == engine.TrumpJokers:
		return "☆"
	}
	return "★"
}
