package pages

import (
	"io"
	"strconv"
	"strings"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
)

type dailyLine struct {
	Name   string            `json:"name"`
	Places lobby.DailyPlaces `json:"places"`
	Total  int               `json:"total"`
	Place  int               `json:"place"`
	Streak int               `json:"streak"`
}

// Today is the daily deal's board, and for a person the monthly table too.
func Today(w io.Writer, printer *narrate.Printer, reader lobby.Reader, format Format) error {
	page := reader.Daily()
	board := page.Board
	if format == JSON {
		return writeJSON(w, board.Entries, func(e lobby.DailyEntry) dailyLine {
			return dailyLine{e.Name, e.Places, e.Places.Total(), e.Place, e.Streak}
		})
	}
	lines := []string{printer.Text(message.New("daily.board").Text("date", string(board.Date)))}
	if board.Par.Total() > 0 {
		lines = append(lines, Columns(dayRows(printer, board))...)
	}
	if len(board.Entries) == 0 {
		lines = append(lines, printer.Key("daily.nobody"))
	}
	if regulars := page.Month.Regulars; len(regulars) > 0 {
		rows := headed(printer, "heading.number", "heading.player", "daily.points", "daily.days", "daily.days-won", "daily.streak")
		for _, r := range regulars[:min(len(regulars), topText)] {
			rows = append(rows, []string{strconv.Itoa(r.Place), r.Name, strconv.Itoa(r.Points), strconv.Itoa(r.Days), strconv.Itoa(r.Won), strconv.Itoa(r.Streak)})
		}
		terms := message.New("daily.month").Int("days", lobby.MonthDays).Int("best", lobby.CountedDays).Int("points", lobby.ParPoints)
		lines = append(append(lines, "", printer.Text(terms)), Columns(rows)...)
	}
	return writeText(w, lines...)
}

// dayRows has par on the line where its total belongs.
func dayRows(printer *narrate.Printer, board lobby.DailyBoard) [][]string {
	rows := headed(printer, "heading.number", "heading.player", "heading.places", "heading.total")
	row := func(place, name string, places lobby.DailyPlaces) []string {
		each := make([]string, len(places))
		for i, place := range places {
			each[i] = strconv.Itoa(place)
		}
		return []string{place, name, strings.Join(each, " "), strconv.Itoa(places.Total())}
	}
	par := [][]string{row("", printer.Key("daily.par"), board.Par)}
	for _, e := range board.Entries[:min(len(board.Entries), topText)] {
		if e.Places.Total() > board.Par.Total() {
			rows, par = append(rows, par...), nil
		}
		rows = append(rows, row(strconv.Itoa(e.Place), e.Name, e.Places))
	}
	return append(rows, par...)
}
