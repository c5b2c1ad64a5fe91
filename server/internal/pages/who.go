package pages

import (
	"io"

	"president/lobby"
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

// Who lists the people who are connected.
func Who(w io.Writer, reader lobby.Reader, format Format) error {
	present := reader.Who()
	if format == JSON {
		return writeJSON(w, present, presenceLine)
	}
	if len(present) == 0 {
		return writeText(w, "Nobody is here.")
	}
	rows := [][]string{{"Player", "Doing", "Table"}}
	for _, p := range present {
		if p.Guest {
			p.Name += " (guest)"
		}
		rows = append(rows, []string{p.Name, p.Doing.String(), tableText(p.Table, p.Private)})
	}
	return writeText(w, Columns(rows)...)
}

// tableText names a table, whose code is empty if the reader may not know it.
func tableText(code table.Code, private bool) string {
	switch {
	case !private:
		return string(code)
	case code == "":
		return "(private)"
	}
	return string(code) + " (private)"
}
