package board

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"president/server/internal/screen/canvas"
	"president/table"
)

// Period is a stretch of play that points are counted over.
type Period uint8

// The periods.
const (
	ThisGame Period = iota
	ThisEvening
	AllTime
)

func (p Period) String() string {
	return [...]string{ThisGame: "this game", ThisEvening: "this evening", AllTime: "all time"}[p]
}

// A tally is a column of numbers in the standings.
type tally struct {
	heading, short string
	of             func(table.Standing) int
}

var (
	pointsOver = [...]tally{
		ThisGame:    {"game", "game", func(s table.Standing) int { return s.Points }},
		ThisEvening: {"evening", "eve.", func(s table.Standing) int { return s.Evening }},
		AllTime:     {"all time", " ever", func(s table.Standing) int { return s.Total }},
	}
	lifeTallies = []tally{
		{heading: "rounds", of: func(s table.Standing) int { return s.Rounds }},
		{heading: "firsts", of: func(s table.Standing) int { return s.Firsts }},
		{heading: "wins", of: func(s table.Standing) int { return s.Games }},
	}
	whereTags = map[table.Whereabouts]string{
		table.Gone: " (gone)", table.InQueue: " (waiting)", table.SittingOut: " (sitting out)", table.Watching: " (watching)",
	}
)

// Standings is a table's standings as one person looks at them.
type Standings struct {
	Rows    []table.Standing // in the order of this game
	Periods []Period         // those that get a column
	Order   Period
	Reader  string
	Seats   int
}

// Lines is a heading and a line for each player. With room, this game's order has the
// chart of ranks, and the others have rounds, firsts and games won.
func (s Standings) Lines(width int) (heading canvas.Line, lines []canvas.Line) {
	const placeWidth, wideNames, wide = 4, 30, 72
	rows := slices.Clone(s.Rows)
	if points := pointsOver[s.Order].of; s.Order != ThisGame {
		slices.SortStableFunc(rows, func(a, b table.Standing) int { return cmp.Compare(points(b), points(a)) })
	}
	numbers := make([]canvas.Line, len(rows))
	column := func(t tally, headingStyle, style canvas.Style) {
		label := "  " + t.heading
		if width < wide {
			label = " " + t.short
		}
		heading = heading.Add(headingStyle, label)
		for i, row := range rows {
			numbers[i] = numbers[i].Add(style, fmt.Sprintf("%*d", len(label), t.of(row)))
		}
	}
	for _, period := range s.Periods {
		if period == s.Order {
			column(pointsOver[period], canvas.Accent, canvas.Strong)
		} else {
			column(pointsOver[period], canvas.Muted, canvas.Plain)
		}
	}
	nameWidth := width - placeWidth - heading.Width()
	switch {
	case width < wide:
	case s.Order == ThisGame:
		chart := newRankChart(rows, s.Seats, nameWidth-wideNames-3)
		nameWidth, heading = wideNames, heading.Add(canvas.Muted, "   rank by round")
		for i, row := range rows {
			numbers[i] = numbers[i].Add(canvas.Plain, "   ").Join(chart.line(row.Places))
		}
	default:
		for _, t := range lifeTallies {
			column(t, canvas.Muted, canvas.Muted)
		}
		nameWidth = min(wideNames, width-placeWidth-heading.Width())
	}
	for i, row := range rows {
		place := canvas.Muted.Text(fmt.Sprintf("%3d ", i+1))
		lines = append(lines, slices.Concat(place, padded(entrant(row, s.Reader, nameWidth), nameWidth), numbers[i]))
	}
	return padded(nil, placeWidth+nameWidth).Join(heading), lines
}

func padded(line canvas.Line, width int) canvas.Line {
	return line.Add(canvas.Plain, strings.Repeat(" ", max(0, width-line.Width())))
}

// entrant is a name in the standings, and where they are if not in a seat.
func entrant(s table.Standing, reader string, width int) canvas.Line {
	name, tag := canvas.Strong.Text(s.Name), whereTags[s.Where]
	switch {
	case s.Bot:
		tag = " (bot)"
	case s.Name == reader:
		name, tag = canvas.Accent.Text(s.Name), cmp.Or(tag, " (you)")
	}
	if s.Where == table.InSeat {
		return canvas.Fit(width, name.Add(canvas.Muted, tag), name).Cut(width)
	}
	return name.Add(canvas.Muted, tag).Cut(width)
}
