package board

import (
	"slices"

	"president/engine"
	"president/server/internal/screen/canvas"
	"president/table"
)

// bars runs from first place to last. The tallest leaves a gap under the row above.
var bars = []string{"▇", "▆", "▅", "▄", "▃", "▂", "▁"}

// rankChart is the scale that players' ranks are drawn to: a bar for each of a game's
// latest rounds, taller for a higher rank.
type rankChart struct {
	rounds int
	gap    string // after each bar
	last   engine.Rank
}

func newRankChart(rows []table.Standing, seats, width int) rankChart {
	c := rankChart{last: engine.Rank(seats - 1)}
	for _, row := range rows {
		if len(row.Places) > 0 {
			c.rounds, c.last = max(c.rounds, len(row.Places)), max(c.last, slices.Max(row.Places))
		}
	}
	if c.rounds = min(c.rounds, max(0, width)); 2*c.rounds <= width {
		c.gap = " "
	}
	return c
}

// line has a dot for a round that the player missed.
func (c rankChart) line(places []engine.Rank) canvas.Line {
	var line canvas.Line
	for i := len(places) - c.rounds; i < len(places); i++ {
		switch {
		case i < 0 || places[i] == engine.NoRank:
			line = line.Add(canvas.Muted, "·"+c.gap)
		case places[i] == 0:
			line = line.Add(canvas.Good, bars[0]+c.gap)
		default: // rounded up, so that only first place has the tallest bar
			line = line.Add(canvas.Muted, bars[(int(places[i])*(len(bars)-1)+int(c.last)-1)/int(c.last)]+c.gap)
		}
	}
	return line
}
