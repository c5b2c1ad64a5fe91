package day

import (
	"slices"
	"strconv"
	"strings"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
)

// Boards is the day's board and the monthly table, as one person reads them.
type Boards struct {
	Words  *phrase.Printer
	Reader string
	Board  lobby.DailyBoard
	Month  lobby.DailyMonth
}

// A row is a line of a board.
type row struct {
	place, name string
	figures     []string
	style       canvas.Style
}

// wideBoard is the width from which headings are written in full, and the most that a board takes.
const wideBoard = 60

// mostRows is as many players as a board lists.
const mostRows = 100

// Full is both boards, and who won each day.
func (b Boards) Full(width int) []canvas.Line {
	terms := message.New("daily.month").Int("days", lobby.MonthDays).Int("best", lobby.CountedDays).Int("points", lobby.ParPoints)
	lines := slices.Concat(b.today(min(width, wideBoard), mostRows), []canvas.Line{nil}, b.month(min(width, wideBoard), mostRows))
	lines = append(append(lines, nil), b.Words.Say(canvas.Muted, terms).Wrap(width)...)
	for _, past := range b.Month.Days {
		if past.Date == b.Board.Date {
			lines = append(lines, nil)
			continue
		}
		var names []string
		for _, e := range past.Leaders() {
			names = append(names, e.Name)
		}
		won := message.New("day.won").Text("date", string(past.Date)).With("names", phrase.Names(names))
		lines = append(lines, b.Words.Stress(canvas.Muted, canvas.Plain, won.Int("total", past.Entries[0].Places.Total()).Int("par", past.Par.Total())).Cut(width))
	}
	return lines
}

// brief is as much of both boards as fits.
func (b Boards) brief(width, height int) []canvas.Line {
	lines := append(b.today(width, height/2-1), nil)
	return append(lines, b.month(width, height-len(lines)-1)...)
}

func (b Boards) player(place int, name string, figures ...string) row {
	if name == b.Reader {
		return row{strconv.Itoa(place), name, figures, canvas.Info}
	}
	return row{strconv.Itoa(place), name, figures, canvas.Plain}
}

// today has par on the line where its total belongs.
func (b Boards) today(width, most int) []canvas.Line {
	figures := func(places lobby.DailyPlaces) []string {
		each := make([]string, len(places))
		for i, place := range places {
			each[i] = strconv.Itoa(place)
		}
		return []string{strings.Join(each, " "), strconv.Itoa(places.Total())}
	}
	var rows []row
	ahead := 0
	for _, e := range b.Board.Entries {
		if rows = append(rows, b.player(e.Place, e.Name, figures(e.Places)...)); e.Places.Total() <= b.Board.Par.Total() {
			ahead++
		}
	}
	if b.Board.Par.Total() > 0 {
		rows = slices.Insert(rows, ahead, row{"", b.Words.Key("daily.par"), figures(b.Board.Par), canvas.Good})
	}
	return b.table(width, b.Words.Key("day.today"), []message.Key{"heading.places", "heading.total"}, best(rows, most))
}

func (b Boards) month(width, most int) []canvas.Line {
	var rows []row
	for _, r := range b.Month.Regulars {
		rows = append(rows, b.player(r.Place, r.Name, strconv.Itoa(r.Points), strconv.Itoa(r.Won), strconv.Itoa(r.Streak)))
	}
	return b.table(width, b.Words.Counted("day.month", lobby.MonthDays), []message.Key{"daily.points", "daily.days-won", "daily.streak"}, best(rows, most))
}

// best drops rows from the end until few enough are left, but never the reader's or par.
func best(rows []row, most int) []row {
	for i := len(rows) - 1; i >= 0 && len(rows) > most; i-- {
		if rows[i].style == canvas.Plain {
			rows = slices.Delete(rows, i, i+1)
		}
	}
	return rows
}

func (b Boards) table(width int, title string, headings []message.Key, rows []row) []canvas.Line {
	if len(rows) == 0 {
		return []canvas.Line{canvas.Strong.Text(title), b.Words.Word(canvas.Muted, "day.nobody")}
	}
	gap, placeWidth := 2, 0
	var heading canvas.Line
	figures := make([]canvas.Line, len(rows))
	for column, key := range headings {
		label := b.Words.Key(key)
		if width < wideBoard {
			gap, label = 1, b.Words.Text(narrate.Short(message.New(key)))
		}
		room := canvas.Width(label)
		for _, r := range rows {
			room, placeWidth = max(room, len(r.figures[column])), max(placeWidth, len(r.place))
		}
		heading = heading.Add(canvas.Muted, toRight(label, room+gap))
		for i, r := range rows {
			figures[i] = figures[i].Add(r.style, toRight(r.figures[column], room+gap))
		}
	}
	lines := []canvas.Line{apart(width, canvas.Strong.Text(title), heading)}
	for i, r := range rows {
		lines = append(lines, apart(width, canvas.Muted.Text(toRight(r.place, max(1, placeWidth))+" ").Add(r.style, r.name), figures[i]))
	}
	return lines
}

func toRight(text string, width int) string {
	return strings.Repeat(" ", max(0, width-canvas.Width(text))) + text
}

// apart puts two lines at the ends of a width, and cuts the first if they meet.
func apart(width int, left, right canvas.Line) canvas.Line {
	left = left.Cut(width - right.Width())
	return left.Add(canvas.Plain, toRight("", width-left.Width()-right.Width())).Join(right)
}
