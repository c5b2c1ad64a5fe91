package pages

import (
	"io"
	"strconv"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	"president/table"
)

// StandingLine is one person in a table's standings, as programs read it.
type StandingLine struct {
	Name   string `json:"name"`
	Points int    `json:"points"`
	Total  int    `json:"total"`
	Rounds int    `json:"rounds"`
	Firsts int    `json:"firsts"`
	Games  int    `json:"games"`
	Away   int    `json:"away"`
}

// StandingLines leaves out the bots. It is never nil.
func StandingLines(all []table.Standing) []StandingLine {
	lines := []StandingLine{}
	for _, s := range all {
		if !s.Bot {
			lines = append(lines, StandingLine{s.Name, s.Points, s.Total, s.Rounds, s.Firsts, s.Games, s.Away})
		}
	}
	return lines
}

// Standings lists the people who have played at the table or in the tournament with this name or code.
func Standings(w io.Writer, printer *narrate.Printer, reader lobby.Reader, name string, format Format) error {
	all, err := reader.Standings(name)
	if err != nil {
		return err
	}
	people := StandingLines(all.Rows)
	switch {
	case format == JSON:
		return writeJSON(w, people, func(s StandingLine) StandingLine { return s })
	case len(people) == 0:
		return writeText(w, printer.Key("cell.no-standings"))
	case all.Tournament != nil:
		return writeText(w, tournamentStandings(printer, all.Tournament)...)
	}
	rows := headed(printer, "heading.number", "heading.player", "heading.this-game", "heading.total", "heading.rounds", "heading.firsts", "heading.games", "heading.away")
	for i, s := range people {
		row := []string{strconv.Itoa(i + 1), s.Name}
		for _, figure := range []int{s.Points, s.Total, s.Rounds, s.Firsts, s.Games, s.Away} {
			row = append(row, strconv.Itoa(figure))
		}
		rows = append(rows, row)
	}
	return writeText(w, Columns(rows)...)
}

// tournamentStandings has a column for the final once there is one.
func tournamentStandings(printer *narrate.Printer, b *lobby.TournamentBoard) []string {
	headings := []message.Key{"heading.number", "heading.player", "heading.match-points", "heading.opponents", "heading.firsts", "heading.rounds"}
	if b.Standings[0].Finalist {
		headings = append(headings, "heading.in-final")
	}
	rows := headed(printer, headings...)
	for i, s := range b.Standings {
		row := []string{strconv.Itoa(i + 1), s.Name, strconv.Itoa(s.Points), strconv.Itoa(s.Opponents), strconv.Itoa(s.Firsts), strconv.Itoa(s.Rounds), ""}
		if s.Finalist {
			row[len(row)-1] = strconv.Itoa(s.FinalPoints)
		}
		rows = append(rows, row[:len(headings)])
	}
	return append([]string{printer.Text(narrate.TournamentStage(b, ""))}, Columns(rows)...)
}
