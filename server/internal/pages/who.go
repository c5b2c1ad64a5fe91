package pages

import (
	"io"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	"president/table"
)

// PresenceLine is someone who is connected, as programs read it.
type PresenceLine struct {
	Name    string     `json:"name"`
	Guest   bool       `json:"guest"`
	Doing   string     `json:"doing"`
	Table   table.Code `json:"table,omitempty"`
	Private bool       `json:"private"`
}

func presenceLine(p lobby.Presence) PresenceLine {
	return PresenceLine{p.Name, p.Guest, p.Doing.String(), p.Table, p.Private}
}

// PresenceLines is never nil.
func PresenceLines(present []lobby.Presence) []PresenceLine {
	lines := make([]PresenceLine, len(present))
	for i, p := range present {
		lines[i] = presenceLine(p)
	}
	return lines
}

var doings = [...]message.Key{
	lobby.InLobby: "cell.lobby", lobby.Seated: "cell.seated", lobby.Queued: "cell.queued",
	lobby.Watching: "cell.watching", lobby.SittingOut: "cell.sitting-out",
}

// Who lists the people who are connected.
func Who(w io.Writer, printer *narrate.Printer, reader lobby.Reader, format Format) error {
	present := reader.Who()
	if format == JSON {
		return writeJSON(w, present, presenceLine)
	}
	if len(present) == 0 {
		return writeText(w, printer.Key("cell.nobody"))
	}
	rows := headed(printer, "heading.player", "heading.doing", "heading.table")
	for _, p := range present {
		if p.Guest {
			p.Name = printer.Text(message.New("cell.guest").Text("name", p.Name))
		}
		rows = append(rows, []string{p.Name, printer.Key(doings[p.Doing]), tableText(printer, p.Table, p.Private)})
	}
	return writeText(w, Columns(rows)...)
}

// tableText names a table, whose code is empty if the reader may not know it.
func tableText(printer *narrate.Printer, code table.Code, private bool) string {
	switch {
	case !private:
		return string(code)
	case code == "":
		return printer.Key("cell.hidden-table")
	}
	return printer.Text(message.New("cell.private-table").Text("code", string(code)))
}
