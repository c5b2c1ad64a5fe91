package board

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"president/engine/message"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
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

// Name is the period in a title.
func (p Period) Name() message.Key {
	return [...]message.Key{ThisGame: "felt.this-game", ThisEvening: "felt.this-evening", AllTime: "felt.all-time"}[p]
}

// A tally is a column of numbers in the standings.
type tally struct {
	heading message.Key
	of      func(table.Standing) int
}

var (
	pointsOver = [...]tally{
		ThisGame:    {"felt.column-game", func(s table.Standing) int { return s.Points }},
		ThisEvening: {"felt.column-evening", func(s table.Standing) int { return s.Evening }},
		AllTime:     {"felt.column-all-time", func(s table.Standing) int { return s.Total }},
	}
	lifeTallies = []tally{
		{heading: "felt.column-rounds", of: func(s table.Standing) int { return s.Rounds }},
		{heading: "felt.column-firsts", of: func(s table.Standing) int { return s.Firsts }},
		{heading: "felt.column-wins", of: func(s table.Standing) int { return s.Games }},
	}
	whereTags = map[table.Whereabouts]message.Key{
		table.Gone: "felt.tag-gone", table.InQueue: "felt.tag-waiting", table.SittingOut: "felt.tag-sitting-out", table.Watching: "felt.tag-watching",
	}
)

// Standings is a table's standings as one person looks at them.
type Standings struct {
	Words   *phrase.Printer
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
		label := "  " + s.Words.Key(t.heading)
		if width < wide {
			label = " " + s.Words.Text(narrate.Short(message.New(t.heading)))
		}
		heading = heading.Add(headingStyle, label)
		for i, row := range rows {
			numbers[i] = numbers[i].Add(style, fmt.Sprintf("%*d", canvas.Width(label), t.of(row)))
		}
	}
	for _, period := range s.Periods {
		if period == s.Order {
			column(pointsOver[period], canvas.Strong, canvas.Strong)
		} else {
			column(pointsOver[period], canvas.Muted, canvas.Plain)
		}
	}
	nameWidth := width - placeWidth - heading.Width()
	switch {
	case width < wide:
	case s.Order == ThisGame:
		chart := newRankChart(rows, s.Seats, nameWidth-wideNames-3)
		nameWidth, heading = wideNames, heading.Add(canvas.Muted, "   "+s.Words.Key("felt.rank-by-round"))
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
		lines = append(lines, slices.Concat(place, padded(entrant(s.Words, row, s.Reader, nameWidth), nameWidth), numbers[i]))
	}
	return padded(nil, placeWidth+nameWidth).Join(heading), lines
}

func padded(line canvas.Line, width int) canvas.Line {
	return line.Add(canvas.Plain, strings.Repeat(" ", max(0, width-line.Width())))
}

// entrant is a name in the standings, and where they are if not in a seat.
func entrant(words *phrase.Printer, s table.Standing, reader string, width int) canvas.Line {
	name, tag := canvas.Strong.Text(s.Name), whereTags[s.Where]
	switch {
	case s.Bot:
		tag = "felt.tag-bot"
	case s.Name == reader:
		tag = cmp.Or(tag, "felt.tag-you")
	}
	if tag == "" {
		return name.Cut(width)
	}
	tagged := name.Join(words.Tag(canvas.Muted, tag))
	if s.Where == table.InSeat {
		return canvas.Fit(width, tagged, name).Cut(width)
	}
	return tagged.Cut(width)
}
