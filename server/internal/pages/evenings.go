package pages

import (
	"io"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	"president/table"
)

// EveningLine is one evening of a standing table, as programs read it.
type EveningLine struct {
	Date    string   `json:"date"`
	Came    []string `json:"came"`
	Winners []string `json:"winners"`
}

// EveningLines is never nil.
func EveningLines(all []table.Evening) []EveningLine {
	lines := make([]EveningLine, len(all))
	for i, e := range all {
		lines[i] = EveningLine{e.Date(), table.Names(e.Came), table.Names(e.Winners)}
	}
	return lines
}

// Names lists those who came to an evening, or won it.
func Names(attendees []table.Attendee) message.Message {
	return message.Commas(message.Texts(table.Names(attendees))...)
}

// Evenings lists those of the standing table with this name or invitation, newest first.
func Evenings(w io.Writer, printer *narrate.Printer, reader lobby.Reader, name string, format Format) error {
	standings, err := reader.Standings(name)
	switch {
	case err != nil:
		return err
	case format == JSON:
		return writeJSON(w, EveningLines(standings.Evenings), func(e EveningLine) EveningLine { return e })
	case len(standings.Evenings) == 0:
		return writeText(w, printer.Key("cell.no-evenings"))
	}
	rows := headed(printer, "heading.date", "heading.won", "heading.came")
	for _, e := range standings.Evenings {
		rows = append(rows, []string{e.Date(), printer.Text(Names(e.Winners)), printer.Text(Names(e.Came))})
	}
	return writeText(w, Columns(rows)...)
}
